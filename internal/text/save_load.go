// This file holds the words of :save and :load. For errors about the file itself, see files.go.

package text

// The words of :save.
var (
	AboutSave = Message{
		"Writes all that happened as a script that replays exactly. A name that ends in .svg or .cast gets a moving picture.",
		"把全部操作存成可精确重放的脚本。文件名以 .svg 或 .cast 结尾时存成动图。",
	}
	AboutSaveOver = Message{"Saves, replacing the file if it exists.", "保存，文件已存在则覆盖。"}
	Saved         = Message{
		"Saved {1} {1|line|lines}. To replay them: :load {2}",
		"已保存 {1} 行。重放请用 :load {2}",
	}
	CannotSave = Message{
		"Cannot save a script that replays exactly: {1} After :reset it works again.",
		"无法保存能精确重放的脚本：{1}执行 :reset 后才能再保存。",
	}
)

// The words of :load.
var (
	AboutLoad   = Message{"Runs a script.", "执行脚本。"}
	Loaded      = Message{"Ran {1} {1|line|lines} of {2}.", "已执行 {2} 中的 {1} 行。"}
	LoadsItself = Message{
		"{1} is already being loaded, and cannot load itself.",
		"{1} 正在载入中，不能再载入它自己。",
	}
	LoadsTooMany = Message{
		"One :load has reached the limit of {1} files.",
		"一次 :load 载入的文件已达到 {1} 个的上限。",
	}
	LoadTooDeep = Message{
		"Files that load files are past the limit of {1} deep.",
		"文件嵌套载入超过了 {1} 层的上限。",
	}
)
