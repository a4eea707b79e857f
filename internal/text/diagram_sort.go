// This file holds the words in the picture of a SORT.

package text

// The SORT diagram: phases, headings and cells.
var (
	PicLoad        = Message{"load", "读取"}
	PicOrder       = Message{"order", "排序"}
	PicReply       = Message{"reply", "返回"}
	PicFinds       = Message{"finds", "读到"}
	PicWeight      = Message{"weight", "权重"}
	PicAsText      = Message{"as text", "按文本"}
	PicLowFirst    = Message{"low first", "从小到大"}
	PicHighFirst   = Message{"high first", "从大到小"}
	PicAToZ        = Message{"A to Z", "字典序"}
	PicZToA        = Message{"Z to A", "字典序倒排"}
	PicUnsorted    = Message{"not sorted", "不排序"}
	PicReversed    = Message{"only reversed", "只是倒过来"}
	PicSortTie     = Message{"tie", "并列"}
	PicAnyOrder    = Message{"any order", "顺序不定"}
	PicSkip        = Message{"skip", "跳过"}
	PicKeep        = Message{"keep", "保留"}
	PicCut         = Message{"cut", "舍弃"}
	PicSortKeys    = Message{"keys", "键"}
	PicSortMore    = Message{"+{1} more", "另有 {1} 个"}
	PicLookups     = Message{"{1} {1|lookup|lookups}", "查找 {1} 次"}
	PicComparisons = Message{"{1} {1|comparison|comparisons}", "比较 {1} 次"}
	PicNotANumber  = Message{"not a number", "不是数字"}
	PicNoStar      = Message{"no *", "没有 *"}
	PicNoKey       = Message{"missing", "不存在"}
	PicDeadKey     = Message{"expired", "已过期"}
	PicWrongType   = Message{"wrong type", "类型不符"}
	PicNoField     = Message{"no field", "无此字段"}
	PicDeadField   = Message{"dead field", "字段过期"}
	PicSortCost    = Message{"{1} {1|lookup|lookups}, {2} {2|comparison|comparisons}", "查找 {1} 次，比较 {2} 次"}
	PicSortCounts  = Message{"Work done: {1} BY {1|lookup|lookups}, {2} {2|comparison|comparisons}, {3} GET {3|lookup|lookups}.", "开销：BY 查找 {1} 次，比较 {2} 次，GET 查找 {3} 次。"}
)

// The captions of the steps.
var (
	PicNoSource        = Message{"There is no key {1}, so there is nothing to sort.", "{1} 不存在，没有可排序的元素。"}
	PicLoadStep        = Message{"SORT copies the {1} {1|element|elements} of the {2} named {3}.", "SORT 取出 {3}（类型为 {2}）的 {1} 个元素。"}
	PicLoadPart        = Message{"SORT takes all {1} elements of {3}. The picture follows {2} of them.", "SORT 取出 {3} 的全部 {1} 个元素，图中只跟踪其中 {2} 个。"}
	PicOwnWeight       = Message{"With no BY, each element is read as a number. That is its weight.", "没有 BY 时，把元素本身转成数字，作为权重。"}
	PicByName          = Message{"BY puts {1} in place of the *, which gives the name {2}.", "BY 用 {1} 替换 *，拼出 {2}。"}
	PicByFound         = Message{"It reads {1} and finds {2}.", "读取 {1}，得到 {2}。"}
	PicByFails         = Message{"It finds no value: {1}.", "没有读到值：{1}。"}
	PicByWeighs        = Message{"{1} holds {2}, so that is the weight of {3}.", "{1} 的值是 {2}，这就是 {3} 的权重。"}
	PicByAll           = Message{"BY reads a key for every element: {1} {1|lookup|lookups}, {2} with no value.", "BY 为每个元素读一个键：共 {1} 次，其中 {2} 次没有值。"}
	PicByNoStar        = Message{"A BY pattern without a * reads no key, and asks for no sorting.", "BY 的模式里没有 *：不读任何键，表示不排序。"}
	PicWhyNoKey        = Message{"{1} does not exist", "{1} 不存在"}
	PicWhyDeadKey      = Message{"{1} had expired and this lookup deleted it", "{1} 已过期，被这次查找删除"}
	PicWhyWrongType    = Message{"{1} has the wrong type", "{1} 的类型不符"}
	PicWhyNoField      = Message{"{1} is not a field of that hash", "{1} 这个字段不存在"}
	PicWhyDeadField    = Message{"{1} is a field that has expired", "{1} 这个字段已过期"}
	PicSoZero          = Message{"{1}, so the weight of {2} counts as 0.", "{1}，所以 {2} 的权重按 0 算。"}
	PicSoNoText        = Message{"{1}, so {2} counts as less than any text.", "{1}，所以 {2} 比任何文本都小。"}
	PicSoNil           = Message{"{1}, so GET gives nil.", "{1}，所以 GET 得到 nil。"}
	PicPlaceWeight     = Message{"The lowest weight left is {3}, so {1} takes place {2}.", "剩下的权重中 {3} 最小，所以 {1} 排第 {2}。"}
	PicPlaceWeightDesc = Message{"The highest weight left is {3}, so {1} takes place {2}.", "剩下的权重中 {3} 最大，所以 {1} 排第 {2}。"}
	PicPlaceText       = Message{"Of those left, {1} has the lowest text, and takes place {2}.", "剩下的元素中 {1} 的文本最小，排第 {2}。"}
	PicPlaceTextDesc   = Message{"Of those left, {1} has the highest text, and takes place {2}.", "剩下的元素中 {1} 的文本最大，排第 {2}。"}
	PicPlaceTie        = Message{"{1} and {3} tie, so they are compared as text: {1} takes place {2}.", "{1} 和 {3} 权重相同，再按文本比较元素本身：{1} 排第 {2}。"}
	PicPlaceOpenTie    = Message{"{1} and {3} tie, and either could come first. Here {1} takes place {2}.", "{1} 和 {3} 并列，先后没有保证。这次 {1} 排第 {2}。"}
	PicLimitStep       = Message{"LIMIT comes after the ordering: of {3}, it skips {1} and keeps {2}.", "LIMIT 在排序之后生效：{3} 个元素中跳过 {1} 个，保留 {2} 个。"}
	PicGetItself       = Message{"GET # gives the element itself, {1}.", "GET # 返回元素本身，即 {1}。"}
	PicGetNoStar       = Message{"GET {1} has no *, so it reads no key and gives nil.", "GET {1} 里没有 *，不读任何键，得到 nil。"}
	PicGetFound        = Message{"GET {1} reads {2} and finds {3}.", "GET {1} 读取 {2}，得到 {3}。"}
	PicGetAll          = Message{"GET runs only for the {2} {2|element|elements} in the result: {1} {1|lookup|lookups}.", "GET 只对结果中的 {2} 个元素执行：共查找 {1} 次。"}
	PicReplyStep       = Message{"The reply has {1} {1|value|values}, row by row. {2} itself is unchanged.", "逐行返回，共 {1} 个值。{2} 本身没有改变。"}
	PicStoreStep       = Message{"STORE writes {1} {1|value|values} to {2}, as a new list with no TTL.", "STORE 把 {1} 个值写入 {2}，它是一个没有 TTL 的新列表。"}
	PicStoreNothing    = Message{"The result is empty, so {1} is deleted if it exists.", "没有可保存的结果，{1} 如果存在就会被删除。"}
	PicFault           = Message{"{1} is not a number, so the whole SORT fails.", "{1} 不是数字，整条 SORT 失败。"}
	PicFaultBy         = Message{"{1} holds {2}, which is not a number, so the whole SORT fails.", "{1} 的值 {2} 不是数字，整条 SORT 失败。"}
	PicFaultAdvice     = Message{"Add ALPHA to compare as text.", "加上 ALPHA 即可按文本比较。"}
)

// Why the order is as it is.
var (
	PicByNumber     = Message{"With no BY, each element is its own weight: lowest number first.", "没有 BY，元素本身就是权重：按数值从小到大。"}
	PicByNumberDesc = Message{"With no BY, each element is its own weight: highest number first.", "没有 BY，元素本身就是权重：按数值从大到小。"}
	PicByText       = Message{"ALPHA compares the elements as text, byte by byte, A to Z.", "ALPHA 把元素当作文本，逐字节比较，从小到大。"}
	PicByTextDesc   = Message{"ALPHA compares the elements as text, byte by byte, Z to A.", "ALPHA 把元素当作文本，逐字节比较，从大到小。"}
	PicByWeight     = Message{"Lowest weight first.", "权重小的在前。"}
	PicByWeightDesc = Message{"Highest weight first.", "权重大的在前。"}
	PicByValue      = Message{"By the text found, A to Z.", "按读到的文本升序。"}
	PicByValueDesc  = Message{"By the text found, Z to A.", "按读到的文本降序。"}
	PicMissingZero  = Message{"Missing counts as 0.", "没有值按 0 算。"}
	PicMissingFirst = Message{"Missing goes first.", "没有值的排最前。"}
	PicMissingLast  = Message{"Missing goes last.", "没有值的排最后。"}
	PicTies         = Message{"Ties go by element, A to Z.", "并列时按元素的字典序。"}
	PicTiesDesc     = Message{"Ties go by element, Z to A.", "并列时按元素的字典序倒排。"}
	PicTiesOpen     = Message{"Ties fall in no set order.", "并列时先后不确定。"}
	PicSkipped      = Message{"BY has no *, so sorting is skipped: the elements keep their order.", "BY 里没有 *，跳过排序：元素保持原有顺序。"}
	PicSkippedDesc  = Message{"BY has no *, so sorting is skipped: DESC only reverses the stored order.", "BY 里没有 *，跳过排序：DESC 只是把原有顺序倒过来。"}
	PicSkippedSet   = Message{"BY has no *, so sorting is skipped, and a set has no order to rely on.", "BY 里没有 *，跳过排序；而集合本身没有可依赖的顺序。"}
	PicForced       = Message{"A set has no order, so STORE forces ALPHA: replicas must get the same list.", "集合没有顺序，所以 STORE 强制按 ALPHA 排序，保证副本得到相同的列表。"}
	PicForcedScript = Message{"A set has no order, so a script gets it in ALPHA order, the same on every run.", "集合没有顺序，所以脚本里强制按 ALPHA 排序，保证每次结果相同。"}
	PicTextTie      = Message{"Tied elements compare as text, not as numbers, so {1} comes before {2}.", "并列的元素按文本而不是数值比较，所以 {1} 排在 {2} 前面。"}
	PicDeadOnTheWay = Message{"The lookups met {1} expired {1|key and deleted it|keys and deleted them} (lazy deletion).", "查找时遇到 {1} 个已过期的键，已将其删除（惰性删除）。"}
	PicLastBy       = Message{"Of several BYs, only the last is used.", "有多个 BY 时只用最后一个。"}
)

// The title of the tab, and the name of a kept picture in the list of :trace.
var (
	UISort   = Message{"SORT", "SORT"}
	KeptSort = Message{"{1}", "{1}"}
)
