package dump

import (
	"bytes"
	"crypto/sha1"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// A shop is the made-up application whose keys the Sample has.
type shop struct {
	log    bytes.Buffer
	random *rand.Rand
	micros int64

	edited                  map[int]bool // the pages that have been deleted from the cache
	sessions, carts, orders int          // how many there have been
}

// SampleLog is what MONITOR shows of the Sample's shop in the five minutes after the dump. It is made
// anew each time, and always the same.
func SampleLog() []byte {
	const seconds, perSecond = 300, 10
	s := &shop{
		random:   rand.New(rand.NewPCG(1, 1)),
		micros:   1000 * MadeAt(sample),
		edited:   map[int]bool{},
		sessions: 1200,
		carts:    900,
		orders:   300,
	}
	for request := range seconds*perSecond + 1 {
		s.micros += 1_000_000 / perSecond
		s.browse()
		if request%150 == 0 {
			s.edit()
		}
		if request%15 == 0 {
			s.logIn()
		}
		if request%100 == 0 {
			s.startCart()
		}
		if request%300 == 0 {
			s.order()
		}
	}
	return s.log.Bytes()
}

func (s *shop) send(words ...string) {
	fmt.Fprintf(&s.log, "%d.%06d [0 10.0.0.7:50000]", s.micros/1_000_000, s.micros%1_000_000)
	for _, word := range words {
		s.log.WriteString(` "` + word + `"`)
	}
	s.log.WriteString("\n")
}

func sessionName(n int) string { return fmt.Sprintf("sess:%x", sha1.Sum([]byte(strconv.Itoa(n))))[:21] }

// browse reads a page for someone who is logged in. A few pages get most reads.
func (s *shop) browse() {
	const pages, recent = 500, 400
	s.send("GET", sessionName(s.sessions-s.random.IntN(recent)))
	luck := s.random.Float64()
	page := 1 + int(pages*luck*luck*luck)
	name := "page:" + strconv.Itoa(page)
	s.send("GET", name)
	if s.edited[page] {
		delete(s.edited, page)
		s.send("SET", name, strings.Repeat("<p>", 1200), "EX", "7200")
	}
	if page == 1 {
		s.send("ZRANGE", "bestsellers", "0", "9", "REV")
	}
}

func (s *shop) edit() {
	const popular = 20
	page := 1 + s.random.IntN(popular)
	s.edited[page] = true
	s.send("DEL", "page:"+strconv.Itoa(page))
}

func (s *shop) logIn() {
	s.sessions++
	s.send("SET", sessionName(s.sessions), strings.Repeat("s", 300), "EX", "1800")
}

// startCart has the shop's fault: a cart gets no TTL.
func (s *shop) startCart() {
	s.carts++
	s.send("SET", fmt.Sprintf("user:%d:cart", s.carts), strings.Repeat("tea,", 600))
}

func (s *shop) order() {
	s.orders++
	s.send("HSET", "order:"+strconv.Itoa(s.orders), "user", strconv.Itoa(s.carts), "total", "99", "state", "paid")
}
