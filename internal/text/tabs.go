package text

// The words of the Replica tab that are not part of its picture.
var (
	TabAboutReplica = Message{
		"When there is a replica, this shows its keys beside the primary's, and each change on its way.",
		"有从节点时，这里会并排显示主从两边的键，以及还在路上的每次修改。"}
	TabNoReplica = Message{"There is no replica now.", "现在没有从节点。"}
	KeptReplica  = Message{"the replica after {1}", "{1} 之后的从节点"}
)
