// This file holds what keyfall says about the file that keeps a learner's progress.

package text

// The progress file.
var (
	ProgressNotSaved = Message{
		"Your progress is not being saved to {1}: {2}. The lessons work all the same.",
		"学习进度无法保存到 {1}：{2}。课程仍可正常使用。"}
	ProgressNewer = Message{
		"a newer keyfall wrote that file, so it is left alone",
		"该文件是更高版本的 keyfall 写的，所以不去改动它"}
	ProgressSetAside = Message{
		"The progress file was damaged. It is kept as {1}, and a new one takes its place.",
		"进度文件已损坏，已另存为 {1}，并将改用新的文件。"}
)
