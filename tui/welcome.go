package tui

import (
	"keyfall/internal/repl"
	"keyfall/internal/styled"
	"keyfall/internal/text"
)

// welcome is the console's first entry.
func welcome(session *repl.Session, listening bool) *entry {
	offer := text.Text(text.UIOfferLessons)
	for _, l := range session.Lessons() {
		if l.Resume && l.Step > 0 {
			offer = text.UIOfferResume.With(text.Plain(l.ID))
		}
	}
	offers := func(width int, lang text.Lang) []styled.Line {
		return columns([][2]styled.Line{
			{styled.Of(styled.Code, ":lesson"), say(styled.Normal, offer, lang)},
			{styled.Of(styled.Code, ":why KEY"), say(styled.Normal, text.UIOfferWhy, lang)},
			{styled.Of(styled.Code, "help"), say(styled.Normal, text.UIOfferHelp, lang)},
			{say(styled.Code, text.UIOtherLangCommand, lang), say(styled.Normal, text.UIOtherLang, lang)},
		}, width)
	}
	e := &entry{prose: []text.Block{paragraph(styled.Strong, text.UIWelcome)}}
	if !listening { // else the session's word on the port needs the rows
		e.prose = append(e.prose, paragraph(styled.Normal, text.UIWelcomeTry))
	}
	e.prose = append(e.prose, blank, offers, blank)
	return e
}
