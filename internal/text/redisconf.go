// This file holds what keyfall says about a redis.conf.

package text

// Reading a redis.conf.
var (
	ConfIgnored = Message{
		"{1}: not modelled, so ignored: {2}",
		"{1}：以下配置项未模拟，已忽略：{2}"}
	ConfAndMore = Message{
		"{1} and {2} more",
		"{1} 等 {3} 项"}
	ConfBadValue = Message{
		"{1} cannot be {2}: {3}",
		"{1} 不能设为 {2}：{3}"}
	ConfOneValue = Message{
		"{1} takes one value, not {2}.",
		"{1} 需要一个值，这里有 {2} 个。"}
	ConfLateComment = Message{
		"{1} takes one value. In redis.conf a comment needs a line of its own.",
		"{1} 只接受一个值。redis.conf 的注释必须单独占一行。"}
	ConfBadQuotes = Message{
		"The quotes in {1} do not pair up.",
		"{1} 的引号不配对。"}
	ConfMisspelt = Message{
		"Redis has no setting {1}. Did you mean {2}, then a space and the value?",
		"Redis 没有 {1} 这个配置项。是不是想写 {2}（后接空格和取值）？"}
	ConfNotText = Message{
		"This is not text: it has a zero byte. Save the file as UTF-8.",
		"内容含有零字节，不是文本。请把文件保存为 UTF-8。"}
	ConfNoInclude = Message{
		"include {1} finds no file, so it is ignored.",
		"include {1} 没有找到文件，已忽略。"}
	ConfIncludesItself = Message{
		"{1} includes itself.",
		"{1} 包含了它自己。"}
	ConfTooLarge = Message{
		"{1} takes the config past the limit of {2}.",
		"读到 {1} 时，配置超过了 {2} 的大小上限。"}
	ConfTooManyFiles = Message{
		"The config includes more than the limit of {1} files.",
		"配置包含的文件超过了 {1} 个的上限。"}
)

// A file or a line that is no part of a redis.conf.
var (
	ConfWrongKind = Message{
		"{1} is {2}, not a redis.conf. --config takes a file with one setting a line, such as: maxmemory 100mb",
		"{1} 是{2}，不是 redis.conf。--config 需要每行一个配置项的文件，例如：maxmemory 100mb"}
	ConfNotASetting = Message{
		"A line of a redis.conf has a setting's name, a space and the value. This one starts with {1}.",
		"redis.conf 的每一行应为配置名、空格、取值，而这一行以 {1} 开头。"}
	ConfEmpty   = Message{"{1} sets nothing, so the defaults apply.", "{1} 里没有任何配置项，将使用默认值。"}
	ConfUnknown = Message{
		"{1}: not in Redis 8.8's list of settings, so ignored: {2}",
		"{1}：以下名称不在 Redis 8.8 的配置项列表中，已忽略：{2}"}
)
