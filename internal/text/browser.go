// This file holds what keyfall says only in a browser.

package text

// What a browser cannot do.
var (
	BrowserNoShell = Message{
		"This is keyfall in a browser, which has no shell and cannot open a port. For --listen and serve, run keyfall in a terminal.",
		"这是浏览器里的 keyfall，没有 shell，也不能打开端口。要用 --listen 和 serve，请在终端里运行 keyfall。"}
	BrowserNoFile    = Message{"in a browser, drop the file on this page first", "在浏览器里，请先把文件拖到这个页面上"}
	BrowserNotByHand = Message{"Only a line that you type can start a download.", "只有你亲手输入的命令才能开始下载。"}
)

// A reload of the page, and a file that is dropped on it.
var (
	KeysRestored    = Message{"Your own keys are back as you left them. :reset starts afresh.", "你自己的键已恢复。想重新开始，请输入 :reset"}
	KeysNotKept     = Message{"Your own keys were too much to keep, so they start afresh.", "你之前的数据太多，没能保留，现在重新开始。"}
	KeysNotRestored = Message{
		"Your keys were not brought back. Until you run a command on new ones, a reload tries again.",
		"你的键没有恢复。只要还没执行新的命令，刷新页面就会再试一次。"}
	PageReloaded = Message{"the page was loaded again after that.", "在那之后页面重新加载过。"}
	Restoring    = Message{"Bringing your keys back", "正在恢复你的键"}
	DroppedSaved = Message{
		"These are your own keys now. :undo brings back the earlier ones, and :play {1} steps through the file.",
		"现在这些就是你自己的键。:undo 可以找回之前的键，:play {1} 可以逐行播放这个文件。"}
)
