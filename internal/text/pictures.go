// This file holds the words of :trace and :motion. The words inside a picture are in diagram_*.go.

package text

// The words of :trace, which opens an earlier picture.
var (
	AboutTrace = Message{
		"Lists earlier expiries, evictions and SORTs, or opens one.",
		"列出或重新打开先前的过期、淘汰和 SORT 过程。",
	}
	NoKeptPictures = Message{
		"No traces yet. An expiry, an eviction or a SORT leaves one.",
		"还没有过程记录。过期、淘汰或 SORT 都会留下记录。",
	}
	NoSuchPicture = Message{
		"There is no trace {1}. Type :trace alone to list them.",
		"没有编号为 {1} 的记录。单独输入 :trace 可列出全部。",
	}
	OpenPicture = Message{"To open one: :trace {1}", "打开其中一条：:trace {1}"}
)

// The words of :motion, which says how a picture starts.
var (
	AboutMotion       = Message{"Has each picture play, start paused, or show only its last step.", "设置图示的播放方式：自动播放、先暂停，或只显示结果。"}
	MotionOn          = Message{"Each picture plays. Space pauses it.", "图示会自动播放，按空格键暂停。"}
	MotionPaused      = Message{"Each picture waits at its first step. Shift-→ steps, and Space plays.", "图示会停在第一步。按 Shift-→ 单步前进，按空格键播放。"}
	MotionOff         = Message{"Each picture shows its last step at once. Space plays it.", "图示会直接显示结果，按空格键可从头播放。"}
	MotionNeedsScreen = Message{"Pictures move only in the full-screen UI, so nothing changes here.", "图示只在全屏界面中播放，这里不受影响。"}
)
