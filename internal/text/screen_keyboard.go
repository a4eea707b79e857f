// This file holds what the full screen says about the keyboard and the mouse.

package text

// The line of keys.
var (
	UIKeyHelp       = Message{"help", "帮助"}
	UIKeyLessons    = Message{"lessons", "课程"}
	UIKeyComplete   = Message{"complete", "补全"}
	UIKeyPause      = Message{"pause", "暂停"}
	UIKeyPlay       = Message{"play", "播放"}
	UIKeyReplay     = Message{"replay", "重播"}
	UIKeyStep       = Message{"step", "单步"}
	UIKeySkip       = Message{"finish", "跳到结尾"}
	UIKeyToCaption  = Message{"back to the text", "回到讲解"}
	UIKeyStopClock  = Message{"stop clock", "暂停时钟"}
	UIKeyResume     = Message{"run clock", "恢复时钟"}
	UIKeyPanel      = Message{"panel", "切换面板"}
	UIKeyZoom       = Message{"zoom", "放大"}
	UIKeySelect     = Message{"pick a key", "查看键"}
	UIKeyScroll     = Message{"scroll", "滚动"}
	UIKeyChoose     = Message{"choose", "选择"}
	UIKeyOpen       = Message{"open", "打开"}
	UIKeyRun        = Message{"run", "执行"}
	UIKeyOlder      = Message{"older", "更早"}
	UIKeyBack       = Message{"back", "返回"}
	UIKeyQuit       = Message{"quit", "退出"}
	UIKeyDeleteWord = Message{"delete a word", "删除一个词"}
	UIKeyHistory    = Message{"history", "历史"}
)

// The guide to the keys.
var (
	UIGuide         = Message{"Keyboard and mouse", "键盘和鼠标"}
	UIGuideComplete = Message{"Complete a command, an option or a key; again for the next", "补全命令、选项或键名；再按切换到下一个"}
	UIGuideHistory  = Message{"Recall earlier lines, or search them", "翻看或搜索输入历史"}
	UIGuideCancel   = Message{"Clear the line, or stop long work", "清空当前行，或停止耗时的操作"}
	UIGuidePause    = Message{"Pause the clock, or let it run", "暂停或恢复时钟"}
	UIGuideSelect   = Message{"Pick a key, to see its value and its story", "选中一个键，查看它的值和来龙去脉"}
	UIGuideStep     = Message{"Step back and forward through the picture", "单步后退或前进"}
	UIGuidePlay     = Message{"On an empty line: pause, play or replay. See also :motion", "输入行为空时：暂停、播放或重播。另见 :motion"}
	UIGuidePictures = Message{"Reopen an earlier or a later command's trace", "查看上一条或下一条过程记录"}
	UIGuidePanel    = Message{"Turn to the next panel: expiry, eviction, SORT", "切换面板：过期、淘汰、SORT"}
	UIGuideZoom     = Message{"Zoom the console, then the picture, then the keys", "依次放大控制台、图示、键列表"}
	UIGuideScroll   = Message{"Scroll", "滚动"}
	UIGuideBack     = Message{"Skip to the last step, or go back to the usual screen", "跳到最后一步，或返回主界面"}
	UIGuideLessons  = Message{"Choose a lesson", "选择课程"}
	UIGuideClear    = Message{"Clear the console", "清空控制台"}
	UIGuideSuspend  = Message{"Suspend keyfall; fg brings it back", "挂起 keyfall，用 fg 恢复"}
	UIGuideQuit     = Message{"Quit", "退出"}
	UIGuideMouse    = Message{"The wheel scrolls, a click takes a key, tab or command, and a drag copies.", "滚轮滚动，单击选中键、标签或命令，拖动复制文字。"}
	UIGuideMore     = Message{"For commands and concepts, type help.", "要查命令和概念，请输入 help。"}
	UIGuideOrder    = Message{"Change the order of the keys, as a click on their heads does", "切换键的排序方式，也可以单击表头"}
	UIGuideWord     = Message{"Delete a word", "删除一个词"}
	UIGuideDrop     = Message{"Drop a dump, a script or a lesson on the page to open it. It is sent nowhere.", "把 RDB 文件、脚本或课程拖到页面上即可打开，文件不会被上传。"}
)
