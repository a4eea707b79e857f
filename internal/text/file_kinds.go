package text

import "keyfall/internal/redis/kind"

// FileKind names a kind of file other than kind.Other.
func FileKind(k kind.Kind) Text { return fileKinds[k] }

var fileKinds = map[kind.Kind]Message{
	kind.Saved:       {"a script that keyfall saved", "一份 keyfall 保存的脚本"},
	kind.Article:     {"a transcript of redis-cli", "一段 redis-cli 的操作记录"},
	kind.BareArticle: {"a transcript of redis-cli", "一段 redis-cli 的操作记录"},
	kind.Log:         {"a MONITOR log", "一份 MONITOR 日志"},
	kind.PromptedLog: {"a MONITOR log", "一份 MONITOR 日志"},
	kind.RDB:         {"an RDB dump (or an AOF that starts with one)", "一份 RDB 快照（或以 RDB 开头的 AOF）"},
	kind.AOF:         {"an append-only file (AOF)", "一份 AOF 文件"},
	kind.Info:        {"the output of INFO", "一段 INFO 命令的输出"},
	kind.Compose:     {"a Docker Compose file", "一份 Docker Compose 文件"},
	kind.Manifest:    {"a Kubernetes manifest", "一份 Kubernetes 清单"},
	kind.Zip:         {"a zip archive or a spreadsheet's workbook", "一个 zip 压缩包或 Excel 工作簿"},
}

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
