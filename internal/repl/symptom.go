package repl

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/teach/symptoms"
	"keyfall/internal/text"
	"keyfall/internal/text/styled"
)

// longestQuestion keeps the search for a symptom away from a huge line.
const longestQuestion = 1000

// answerQuestion shows the symptom that some words describe. With no words, or none that fit, it lists all.
func (t *turn) answerQuestion(words string) {
	symptom := symptoms.Match(words[:min(len(words), longestQuestion)])
	switch {
	case symptom != nil:
		t.leaveDemo(t.out)
		t.showWide(symptom.Page)
		t.offerScene(symptom.Scenes())
	case words == "":
		t.showWide(symptoms.List)
	default:
		t.showWide(text.Paragraph(styled.Warn, text.Flush, text.SymptomNoFit), symptoms.List)
	}
}

// isQuestion says whether the learner has typed a question with no :why. A line that starts with a
// command in capitals is that command, however wrong.
func (t *turn) isQuestion() bool {
	if !t.source.byHand() || len(t.line) > longestQuestion || rediscli.IsCommand(t.line) {
		return false
	}
	first, rest, _ := strings.Cut(t.line, " ")
	isShouted := first == strings.ToUpper(first) && engine.IsRealCommand([]string{first}) || rediscli.IsMisspelt(t.line)
	if rest == "" || strings.Contains(t.line, ":") { // One word, or a line with a key's name, is more likely a slip.
		return !isShouted && (symptoms.IsQuestion(t.line) || isChinese(t.line) && symptoms.Match(t.line) != nil)
	}
	return !isShouted && (symptoms.IsQuestion(t.line) || symptoms.Match(t.line) != nil)
}

// isWords says whether the one word after :why, which has never been a key, is a symptom or a sentence in Chinese.
func isWords(word string) bool {
	const shortestSentence = 4
	isName := len(word) > longestQuestion || strings.ContainsAny(word, ":_*[{/ ")
	asks := strings.HasSuffix(word, "?") && symptoms.IsQuestion(word)
	return !isName && (asks || symptoms.Match(word) != nil || isChinese(word) && utf8.RuneCountInString(word) > shortestSentence)
}

func isChinese(words string) bool {
	return strings.ContainsFunc(words, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}
