// This file holds the words of :keys, :order and :colour, which choose how the keys are shown.

package text

// The words of :keys.
var (
	AboutKeys = Message{
		"Shows the keys, or only those that match, without touching them.",
		"查看全部或匹配的键，不算作访问。",
	}
	PanelShowsAll = Message{"The panel shows all keys.", "面板显示全部键。"}
	PanelFiltered = Message{
		"The panel shows only {1}. Type :keys alone to show all.",
		"面板只显示 {1}。单独输入 :keys 可显示全部。",
	}
	NoKeys   = Message{"(no keys)", "（没有键）"}
	MoreKeys = Message{
		"These are the first {1}. A pattern narrows the list.",
		"这里只列出前 {1} 个。可以用模式缩小范围。",
	}
	PatternTooLong = Message{
		"The pattern is longer than the limit of {1}.",
		"匹配模式超过了 {1} 的长度上限。",
	}
)

// The words of :order.
var (
	AboutOrder = Message{
		"Sets the order in which the keys are listed.",
		"设置键列表的排序方式。"}
	OrderIs   = Message{"The order is {1} ({2}).", "排序方式：{1}（{2}）。"}
	OrderAuto = Message{
		"It goes by TTL, and by the policy when memory is short.",
		"平时按 TTL 排，内存紧张时按淘汰策略排。"}
	OrderUnranked = Message{"{1} does not rank keys.", "{1} 不给键排先后。"}
	OrderSampled  = Message{
		"There are {1} keys, so only a sample of them is sorted.",
		"共有 {1} 个键，这里只对采样到的一部分排序。"}
)

// The words of :colour.
var (
	AboutColour    = Message{"Colours the line-up and the field by group of keys.", "按键的分组给淘汰图和过期图上色。"}
	ColourOn       = Message{"The line-up and the field now have a colour for each of: {1}", "淘汰图和过期图现在按这些分组上色：{1}"}
	ColourOff      = Message{"The pictures are no longer coloured by group.", "图不再按分组上色。"}
	ColourNoKeys   = Message{"There are no keys to find groups in.", "还没有键，无法分组。"}
	ColourFitsNone = Message{"No key fits {1} now.", "现在没有键匹配 {1}。"}
	ColourTooMany  = Message{"There are only {1} colours, so name at most {1} patterns.", "只有 {1} 种颜色，最多只能指定 {1} 个匹配模式。"}
	HelpColour     = Message{
		"Name up to four patterns, as KEYS takes them, and the keys that fit each get a colour in the pictures of eviction and expiry. A key that fits two takes the colour of the longer pattern. With groups, keyfall picks the four groups that have the most keys. With off, the colours go.",
		"最多指定四个匹配模式，写法和 KEYS 相同，匹配的键在淘汰图和过期图里各用一种颜色。同时匹配两个模式的键，用较长那个模式的颜色。groups 让 keyfall 自动选出键最多的四个分组，off 取消上色。",
	}
	ColourNeedsUI = Message{"Colours by group are for the full-screen UI. :inspect lists the groups.", "按分组上色只适用于全屏界面。:inspect 可以列出分组。"}
)
