package text

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var uneven = regexp.MustCompile(`\p{Han}[A-Za-z0-9]|[A-Za-z0-9]\p{Han}|[^ \n] [，。、：；！？）]|[，。、：；！？（] [^ ]`)

func TestChineseIsEvenlySpaced(t *testing.T) {
	for _, e := range catalogue(t) {
		if e.zh == "大key" { // a name to look a topic up by, typed as one word
			continue
		}
		for _, arg := range []Text{N(7), Key("cart"), Span(5000), Span(310_000), Message{"", "你"}} {
			got := Message{e.en, e.zh}.With(slices.Repeat([]Text{arg}, 9)...).In(Chinese)
			// Two arguments side by side are a matter for the code that passes them.
			if at := uneven.FindString(got); at != "" && !strings.Contains(e.zh, "}{") {
				t.Errorf("%s: %q in %q", e.at, at, got)
				break
			}
		}
	}
}

func TestChineseKeepsToTheGlossary(t *testing.T) {
	for _, e := range catalogue(t) {
		if strings.Contains(e.zh, "抽样") {
			t.Errorf("%s: say 采样 in %q", e.at, e.zh)
		}
	}
}

func TestTheSpaceBesideAnArgumentFollowsWhatItIs(t *testing.T) {
	for _, c := range []struct {
		message string
		arg     Text
		want    string
	}{
		{"将在{1}后过期", Span(5000), "将在 5 秒后过期"},
		{"将在 {1} 后过期", Span(310_000), "将在 5 分 10 秒后过期"},
		{"用了{1}左右", Bytes(2048), "用了 2 kB 左右"},
		{"还剩： {1} 。", Span(250), "还剩：250 毫秒。"},
		{"删除 {1} 之后", Key("用户"), "删除 用户 之后"},
		{"删除 {1} 之后", Keys([]string{"用户"}, 5), "删除 用户 等 5 个之后"},
		{"剩余  {1}", Span(60_000), "剩余  1 分钟"},
		{"参数：{1}。", Plain(" a "), "参数： a 。"},
		{"第{i}个是{1}", N(1), "第{i}个是 1"},
	} {
		if got := (Message{zh: c.message}).With(c.arg).In(Chinese); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
