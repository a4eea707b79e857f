// This file holds the words of the clock: :skip, :pause, :resume, :speed and :tick.

package text

// What each command does.
var (
	AboutSkip   = Message{"Lets time pass: 250ms, 90s, 5m, 2h, 30d.", "快进时间：250ms、90s、5m、2h、30d。"}
	AboutPause  = Message{"Stops the clock.", "暂停时钟。"}
	AboutResume = Message{"Lets the clock run again.", "让时钟继续走。"}
	AboutSpeed  = Message{"Runs the clock faster or slower.", "调快或调慢时钟。"}
	AboutTick   = Message{
		"Goes to the next periodic expiry cycle, and shows it.",
		"快进到下一次定期删除，并展示过程。",
	}
)

// What the clock did.
var (
	Skipped = Message{"{1} passed. It is now {2}.", "时间过去了 {1}，现在是 {2}。"}
	Paused  = Message{
		"The clock is paused at {1}. :skip moves it, and :resume lets it run.",
		"时钟暂停在 {1}。:skip 快进，:resume 继续。",
	}
	Running     = Message{"The clock runs at {1}x.", "时钟以 {1} 倍速运行。"}
	ScriptClock = Message{
		"In a script the clock moves only when told to, as by :skip.",
		"脚本里的时钟只随 :skip 等命令前进。",
	}
	ClockSlowed = Message{
		"keyfall cannot simulate this much traffic at this speed, so its clock slows down. No request is left out.",
		"这个速度下 keyfall 来不及模拟这么多流量，所以时钟变慢了。请求一个也不会少。"}
	TickWhileOff = Message{
		"No cycle ran, because it is off. DEBUG SET-ACTIVE-EXPIRE 1 turns it on.",
		"定期删除已关闭，没有运行。用 DEBUG SET-ACTIVE-EXPIRE 1 开启。",
	}
	TickWithNoTTLs = Message{
		"No key has a TTL, so the cycle had nothing to look at.",
		"没有带 TTL 的键，定期删除没有可检查的键。",
	}
	SuggestLazy = Message{
		"To see a dead key linger, turn the cycle off: DEBUG SET-ACTIVE-EXPIRE 0",
		"想观察过期键留在内存里，可以关闭定期删除：DEBUG SET-ACTIVE-EXPIRE 0",
	}
	StillInMemory = Message{
		"{1} {1|key is|keys are} dead but still in memory.",
		"有 {1} 个键已过期，但仍在内存里。",
	}
)

// A time or a speed that is refused.
var (
	BadSpan = Message{
		"{1} is not a length of time. Try 250ms, 90s, 5m, 2h or 30d.",
		"{1} 不是有效的时长。可以写成 250ms、90s、5m、2h 或 30d。",
	}
	SkipTooLong = Message{"That is past the limit of {1} in one line.", "超过上限：一行最多快进 {1}。"}
	EndOfTime   = Message{"That is past the limit of the clock, {1}.", "超过了时钟的上限 {1}。"}
	BadDate     = Message{
		"{1} is not a date from 1970 on. Try now, 2026-03-01 or 2026-03-01T12:00:00Z.",
		"{1} 不是 1970 年以后的有效日期。可以写成 now、2026-03-01 或 2026-03-01T12:00:00Z。",
	}
	BadSpeed = Message{
		"The speed must be from {2} to {3}, not {1}. To stop the clock, type :pause",
		"速度必须在 {2} 到 {3} 之间，不能是 {1}。要停住时钟请输入 :pause",
	}
	SkipInNanoseconds = Message{
		"{1} looks like nanoseconds, which is how go-redis sends a time.Duration, but a bare number is seconds. Give a unit, as d.String() does: {2}",
		"{1} 像是纳秒（go-redis 就是这样发送 time.Duration 的），但不带单位的数字按秒算。请带上单位，例如用 d.String()：{2}",
	}
)
