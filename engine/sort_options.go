package engine

// sortOptions are what follows the key in a SORT.
type sortOptions struct {
	sorts  bool // The elements are put in order, unless a BY has no star.
	weighs bool // There is a BY to look up.
	by     pattern
	allBy  []string
	gets   []pattern
	alpha  bool
	desc   bool

	limited       bool
	offset, count int64

	stores      bool
	destination string
}

// parseSortOptions takes options in any order. The last of a kind wins, but GETs add up.
func (c *call) parseSortOptions(args []string, mayStore bool) sortOptions {
	o := sortOptions{sorts: true, count: -1}
	for len(args) > 0 {
		used := 1
		switch option := upper(args[0]); {
		case option == "ASC" || option == "DESC":
			o.desc = option == "DESC"
		case option == "ALPHA":
			o.alpha = true
		case option == "LIMIT" && len(args) > 2:
			o.limited = true
			o.offset = mustInt(args[1])
			o.count = mustInt(args[2])
			used = 3
		case option == "STORE" && len(args) > 1 && mayStore:
			o.stores = true
			o.destination = args[1]
			used = 2
		case option == "BY" && len(args) > 1:
			c.checkPattern(args[1])
			o.weighs = true
			o.by = parsePattern(args[1])
			o.allBy = append(o.allBy, args[1])
			o.sorts = o.sorts && o.by.hasStar
			used = 2
		case option == "GET" && len(args) > 1:
			c.checkPattern(args[1])
			o.gets = append(o.gets, parsePattern(args[1]))
			used = 2
		default:
			refuse(errSyntax)
		}
		args = args[used:]
	}
	return o
}

// window is the part of n ordered elements that LIMIT keeps.
func (o *sortOptions) window(n int) (from, to int) {
	from = int(min(max(o.offset, 0), int64(n)))
	if o.count < 0 {
		return from, n
	}
	return from, from + int(min(o.count, int64(n-from)))
}
