package text

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unicode/utf8"

	"keyfall/internal/redis/rediscli"
)

// Func is a Text that is worked out when the language is known. Its result must be safe to print.
type Func func(Lang) string

// In implements Text.
func (f Func) In(lang Lang) string { return f(lang) }

// Key is a key, field or element as one would type it. A long Key is cut short.
type Key string

// In implements Text.
func (k Key) In(Lang) string { return rediscli.Word(shorten(string(k), 60)) }

// Plain is text that is the same in every language, with its control bytes escaped.
type Plain string

// In implements Text.
func (p Plain) In(Lang) string { return rediscli.Visible(shorten(string(p), 2000)) }

func shorten(s string, runes int) string {
	for at := range s {
		runes--
		if runes < 0 && utf8.RuneStart(s[at]) {
			return s[:at] + "…"
		}
	}
	return s
}

// Command is a command line, from its words.
func Command(words ...string) Text {
	typed := make([]string, len(words))
	for i, word := range words {
		typed[i] = Key(word).In(English)
	}
	return Plain(strings.Join(typed, " "))
}

// Headline names a command by its name and first argument. A name of two words, such as CONFIG SET,
// gets no quotes.
func Headline(words []string) Text { return Command(append(strings.Fields(words[0]), words[1:]...)...) }

// N is a whole number, with commas from 10,000 on.
func N[T int | int64 | uint64](n T) Text {
	digits := fmt.Sprint(n)
	if n >= 10_000 {
		for at := len(digits) - 3; at > 0; at -= 3 {
			digits = digits[:at] + "," + digits[at:]
		}
	}
	return Plain(digits)
}

// Bytes is a size. A kB is 1024 bytes, as redis.conf's kb is.
type Bytes uint64

// In implements Text.
func (b Bytes) In(Lang) string {
	size := float64(b)
	units := []string{"B", "kB", "MB", "GB", "TB", "PB", "EB"}
	if b < 10_000 && b%1024 != 0 {
		return fmt.Sprintf("%d B", b) // The size is exact, since lessons count these bytes.
	}
	for size >= 1024 {
		size /= 1024
		units = units[1:]
	}
	return tenths(size) + " " + units[0]
}

func tenths(f float64) string {
	return strings.TrimSuffix(strconv.FormatFloat(f, 'f', 1, 64), ".0")
}

// Span is a length of time in milliseconds, shown to two units at most: 250ms, 2.4s, 5m 10s, 5 分 10 秒.
type Span int64

var spanUnits = []struct {
	ms   Span
	name Message
}{
	{365 * 86_400_000, Message{"y", " 年"}},
	{86_400_000, Message{"d", " 天"}},
	{3_600_000, Message{"h", " 小时"}},
	{60_000, Message{"m", " 分"}},
	{1000, Message{"s", " 秒"}},
}

// In implements Text.
func (s Span) In(lang Lang) string {
	switch {
	case s > 0 && s < 1000:
		return fmt.Sprint(int64(s)) + Message{"ms", " 毫秒"}.In(lang)
	case s < 60_000:
		return tenths(float64(s/100)/10) + Message{"s", " 秒"}.In(lang)
	}
	units := spanUnits
	for s < units[0].ms {
		units = units[1:]
	}
	whole := int64(s / units[0].ms)
	part := int64(s % units[0].ms / units[1].ms)
	switch {
	case part > 0 && whole < 100:
		return fmt.Sprint(whole, units[0].name.In(lang), " ", part, units[1].name.In(lang))
	case units[0].ms == 60_000:
		return fmt.Sprint(whole, Message{"m", " 分钟"}.In(lang))
	}
	return fmt.Sprint(whole, units[0].name.In(lang))
}

// Clock is a moment as the time since the engine started, in milliseconds: t+01:09.3.
type Clock int64

// In implements Text.
func (c Clock) In(Lang) string {
	s := c / 1000
	out := fmt.Sprintf("%02d:%02d", s/60%60, s%60)
	if s >= 3600 {
		out = fmt.Sprintf("%d:%s", s/3600%24, out)
	}
	if s >= 86_400 {
		out = fmt.Sprintf("%dd %s", s/86_400, out)
	}
	if tenth := c % 1000 / 100; tenth > 0 {
		out += fmt.Sprintf(".%d", tenth)
	}
	return "t+" + out
}

// Minute is a moment in Unix milliseconds, shown to the nearest minute in UTC. TimeOfDay leaves the day out.
type (
	Minute    int64
	TimeOfDay int64
)

// In implements Text.
func (m Minute) In(Lang) string { return nearestMinute(int64(m)).Format("2006-01-02 15:04 UTC") }

// In implements Text.
func (t TimeOfDay) In(Lang) string { return nearestMinute(int64(t)).Format("15:04") }

func nearestMinute(ms int64) time.Time { return time.UnixMilli(ms).UTC().Round(time.Minute) }

// Date is a moment in Unix milliseconds, shown in UTC.
type Date int64

// In implements Text.
func (d Date) In(Lang) string { return time.UnixMilli(int64(d)).UTC().Format(time.DateTime) + " UTC" }

// Sentences runs whole sentences together.
func Sentences(parts ...Text) Text { return join(parts, Message{" ", ""}) }

// Clauses joins the parts of one sentence.
func Clauses(parts ...Text) Text { return join(parts, Message{", ", "，"}) }

// Figures joins statements that each could be a sentence.
func Figures(parts ...Text) Text { return FiguresEnd.With(join(parts, Message{"; ", "；"})) }

// List sets items side by side.
func List(items ...Text) Text { return join(items, Message{", ", "、"}) }

// Keys lists the first few of total names.
func Keys(names []string, total int) Text { return AllKeys(names[:min(len(names), 3)], total) }

// AllKeys is Keys with every name that it is given.
func AllKeys(names []string, total int) Text {
	var items []Text
	for _, name := range names {
		items = append(items, Key(name))
	}
	if total > len(items) {
		return andMore.With(List(items...), N(total-len(items)), N(total))
	}
	return List(items...)
}

var andMore = Message{"{1} and {2} more", "{1} 等 {3} 个"}

func join(parts []Text, separator Message) Text {
	return Func(func(lang Lang) string {
		words := make([]string, len(parts))
		for i, part := range parts {
			words[i] = part.In(lang)
		}
		return strings.Join(words, separator.In(lang))
	})
}

// Error is what an error has to say: the error's own Text if there is one, else the system's words.
func Error(err error) Text {
	var own interface {
		error
		Text
	}
	if errors.As(err, &own) {
		return own
	}
	for _, known := range systemErrors {
		if errors.Is(err, known.err) {
			return known.words
		}
	}
	// The file's name is left out, since the message around these words has it.
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if rename, ok := errors.AsType[*os.LinkError](err); ok {
		err = rename.Err
	}
	return Plain(err.Error())
}

var systemErrors = []struct {
	err   error
	words Message
}{
	{fs.ErrNotExist, Message{"no such file or directory", "文件或目录不存在"}},
	{fs.ErrPermission, Message{"permission denied", "没有权限"}},
	{syscall.ENOSPC, Message{"no space left on device", "磁盘空间不足"}},
	{syscall.EROFS, Message{"read-only file system", "文件系统是只读的"}},
	{syscall.ENOTDIR, Message{"not a directory", "路径中有一项不是目录"}},
	{syscall.EISDIR, Message{"is a directory", "它是目录"}},
	{syscall.ENAMETOOLONG, Message{"file name too long", "文件名太长"}},
	{syscall.EFBIG, Message{"file too large", "文件太大"}},
}

// Abridged is the start of a line, which is enough to know the line by.
func Abridged(line string) Text {
	const most = 60
	for at := range line {
		if at > most {
			return Plain(line[:at] + "…")
		}
	}
	return Plain(line)
}
