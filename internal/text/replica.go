// This file holds the words of the replica: :replica, :on and :failover. Its picture is in diagram_replica.go.

package text

// What each command does.
var (
	AboutReplica  = Message{"Starts or ends a replica, late by a lag and with a skewed clock.", "启动或关闭一个从节点，可设置延迟和时钟偏差。"}
	AboutOn       = Message{"Runs a command on the replica.", "在从节点上执行一条命令。"}
	AboutFailover = Message{"The primary dies, and the replica takes its place.", "主节点宕机，由从节点接替。"}
)

// Starting, changing and ending a replica.
var (
	NoReplica          = Message{"There is no replica. To start one: :replica on", "现在没有从节点。启动请输入 :replica on"}
	NegativeLag        = Message{"A lag cannot be negative. For a clock that is behind, write skew -5s.", "延迟不能是负数。要让从节点的时钟慢一些，请写 skew -5s。"}
	SkewOffTheClock    = Message{"That skew would put the replica's clock outside the years 1970 to 9999. Give a smaller one.", "这个偏差会让从节点的时钟超出 1970 到 9999 年。请设小一些。"}
	ReplicaStarted     = Message{"A replica has copied the {1} {1|key|keys}. To ask it: :on replica DBSIZE", "从节点已复制了 {1} 个键。向它发命令：:on replica DBSIZE"}
	ReplicaLag         = Message{"Each change now takes {1} to reach the replica.", "每次修改现在要 {1}才能到达从节点。"}
	ReplicaStopped     = Message{"The replica is gone.", "从节点已关闭。"}
	ReplicaCopiedAgain = Message{"The replica has dropped its own keys, and copied these.", "从节点丢掉了自己的数据，重新复制了这些键。"}
	FailedOver         = Message{"The replica is now the primary, with {1} {1|key|keys}.", "从节点已成为主节点，有 {1} 个键。"}
)

// Dead keys on a replica.
var (
	HiddenOnReplica = Message{
		"{1} has been dead for {2} by the replica's clock. The replica hides it, and keeps it until the primary's DEL.",
		"按从节点的时钟，{1} 已过期 {2}。从节点只是把它藏起来，要等主节点的 DEL 才会删除。"}
	NoteReplicaKeepsDead = Message{
		"{1} of these {2} keys {1|is|are} dead. A replica hides a dead key, but counts it until the primary deletes it and sends a DEL.",
		"这 {2} 个键里有 {1} 个已过期。从节点会隐藏过期键，但在主节点删除它并发来 DEL 之前，仍会把它算在内。"}
)
