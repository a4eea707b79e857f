// This file holds the words of :share and of the links that it makes.

package text

// Making a link.
var (
	AboutShare  = Message{"Gives a link that plays all that happened, in a browser. --html sets it in an iframe.", "生成一个链接，在浏览器里重放到目前为止的操作。加 --html 得到 iframe 代码。"}
	ShareNoSite = Message{
		"A link needs the address of a keyfall site. Type :share https://example.org/keyfall/, or set KEYFALL_SITE.",
		"生成链接需要 keyfall 网站的地址。请输入 :share https://example.org/keyfall/ 或者设置 KEYFALL_SITE。"}
	ShareNotByHand = Message{
		"A link holds all that has happened here, so only a line that you type can make one. Type :share yourself.",
		"链接里带着这里发生过的一切，所以只有手动输入的命令才能生成链接。请自己输入 :share"}
	ShareBadSite  = Message{"{1} is not an address that starts with https:// or http://", "{1} 不是以 https:// 或 http:// 开头的地址"}
	ShareHasDump  = Message{"A link cannot carry a dump, and this script starts from one.", "这段脚本是从 RDB 文件开始的，而链接带不了 RDB 文件。"}
	ShareTooLarge = Message{"The script is too large for a link, which holds {1} when packed. :save writes it to a file.", "脚本太大，链接压缩后最多只能带 {1}。可以用 :save 存成文件。"}
	ShareMade     = Message{"Whoever has this link can read every key and value in it.", "拿到这个链接的人能看到其中所有的键和值。"}
	ShareAsHTML   = Message{"For a blog, :share --html gives a line that sets it in a page.", "想放进博客，可以用 :share --html 得到一行嵌入网页的代码。"}
	ShareCopied   = Message{"It is on the clipboard if the terminal allows that, and is printed again when you quit.", "如果终端允许，它已复制到剪贴板；退出时还会再打印一次。"}
)

// Opening a link.
var (
	LinkDamaged  = Message{"This link is damaged, perhaps cut off when it was copied. Ask for it again.", "这个链接已损坏，可能是复制时被截断了。请对方重新发一次。"}
	LinkTooLarge = Message{"This link holds a script that is too large to open.", "这个链接带的脚本太大，无法打开。"}
	LinkNoLesson = Message{"This link names the lesson {1}, and there is none. :lesson lists them.", "链接里的课程 {1} 不存在。:lesson 可列出全部课程。"}
)
