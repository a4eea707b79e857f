// Package jsonout is the format of `run --json`, which docs/scripts.md describes. The types here
// repeat the engine's on purpose: a field there may be renamed, and a field here may not.
//
// Start at Write, in jsonout.go. events.go and key_events.go have the object of each event, and
// mechanisms.go the three largest: a removal, a periodic cycle and a SORT.
package jsonout

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"keyfall/engine"
	"keyfall/internal/analysis/findings"
	"keyfall/internal/redis/rediscli"
	"keyfall/internal/repl"
	"keyfall/internal/teach/explain"
	"keyfall/internal/text"
	"keyfall/internal/text/jsonbytes"
)

// answerWidth is the columns that an answer is laid out in, whatever the terminal has.
const answerWidth = 80

// jsonDetails is the part of a line's object that follows its replies.
type jsonDetails struct {
	Events     []jsonEvent      `json:"events"`
	Omitted    int              `json:"events_omitted,omitempty"`
	Notes      []jsonNote       `json:"notes"`
	Remarks    []string         `json:"remarks"`
	Client     nullable[string] `json:"client"`
	Pushes     []jsonPush       `json:"pushes"`
	Cost       int64            `json:"cost_us"`
	MorePushes int              `json:"pushes_omitted,omitempty"`
	Answer     string           `json:"answer,omitempty"`
	Why        *jsonWhy         `json:"why,omitempty"`
	Findings   []findings.JSON  `json:"findings,omitzero"`
	Traffic    *jsonTraffic     `json:"traffic,omitempty"`
	Problem    string           `json:"problem,omitempty"`
	Loaded     bool             `json:"loaded,omitempty"`
	Stopped    bool             `json:"stopped,omitempty"`
}

type jsonNote struct {
	ID     string `json:"id"`
	Text   string `json:"text"`
	Lesson string `json:"lesson,omitempty"`
}

type jsonPush struct {
	Client  string      `json:"client"`
	At      int64       `json:"at"`
	Reply   jsonBytes   `json:"reply"`
	Replies jsonReplies `json:"replies"`
}

type jsonReplies []engine.Reply

func (r jsonReplies) MarshalJSON() ([]byte, error) {
	var out bytes.Buffer
	w := bufio.NewWriter(&out)
	writeReplies(w, r)
	err := w.Flush()
	return out.Bytes(), err
}

type jsonTraffic struct {
	Requests int64 `json:"requests"`
	Hits     int64 `json:"hits"`
	Misses   int64 `json:"misses"`
	Queries  int64 `json:"db_queries"`
	Peak     int64 `json:"db_peak_per_second"`
	Failed   int64 `json:"failed"`
}

type jsonWhy struct {
	State    explain.KeyState       `json:"state"`
	Cause    nullable[engine.Cause] `json:"cause"`
	DB       int                    `json:"db"`
	Key      jsonBytes              `json:"key"`
	At       nullable[int64]        `json:"at"`
	By       nullable[string]       `json:"by"`
	Client   string                 `json:"client,omitempty"`
	Deadline nullable[int64]        `json:"deadline"`
	Headline string                 `json:"headline"`
	Story    []jsonMoment           `json:"story"`
	Outlook  []string               `json:"outlook"`

	Earlier      *jsonEarlier   `json:"earlier,omitempty"`
	MissedExpire *jsonCommandAt `json:"missed_expire,omitempty"`
	Group        *jsonGroup     `json:"group,omitempty"`
}

// jsonEarlier is the last key that had the name.
type jsonEarlier struct {
	Cause engine.Cause `json:"cause"`
	jsonCommandAt
	TTL *jsonTTL `json:"ttl"`
}

type jsonTTL struct {
	jsonCommandAt
	Deadline int64 `json:"deadline"`
}

type jsonCommandAt struct {
	At     int64            `json:"at"`
	By     nullable[string] `json:"by"`
	Client string           `json:"client,omitempty"`
}

func commandAt(s engine.Subject) jsonCommandAt {
	return jsonCommandAt{At: s.At, By: orNull(s.By), Client: s.Client}
}

type jsonMoment struct {
	When string `json:"when"`
	What string `json:"what"`
}

// Write writes a Result as one line. The replies are streamed, since they may be huge. A failed
// write stays in w, and so comes out of the last write.
func Write(w *bufio.Writer, number int, r repl.Result) error {
	fmt.Fprintf(w, `{"line":%d,"input":`, number)
	jsonBytes(r.Input).Write(w)
	w.WriteString(`,"reply":`)
	writeReplyText(w, r.Replies)
	w.WriteString(`,"replies":`)
	writeReplies(w, r.Replies)

	var details bytes.Buffer
	encoder := json.NewEncoder(&details)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(detailsOf(r)); err != nil {
		return err
	}
	w.WriteByte(',')
	_, err := w.Write(details.Bytes()[1:]) // The details go on in the same object, so their brace is left out.
	return err
}

func writeReplyText(w *bufio.Writer, replies []engine.Reply) {
	if len(replies) == 0 {
		w.WriteString("null")
		return
	}
	w.WriteByte('"')
	separator := ""
	for _, reply := range replies {
		for line := range rediscli.Lines(reply) {
			w.WriteString(separator)
			jsonbytes.WriteEscaped(w, line)
			separator = `\n`
		}
	}
	w.WriteByte('"')
}

// writeReplies gives the types of RESP2, which are the ones that redis-cli shows.
func writeReplies(w *bufio.Writer, replies []engine.Reply) {
	begin := func(kind string) { w.WriteString(`{"type":"` + kind + `","value":`) }
	w.WriteByte('[')
	for i, r := range replies {
		if i > 0 {
			w.WriteByte(',')
		}
		switch r.Type {
		case engine.NilReply, engine.NilArrayReply:
			begin("nil")
			w.WriteString("null")
		case engine.WaitingReply:
			begin("waiting")
			w.WriteString("null")
		case engine.IntegerReply:
			begin("integer")
			w.WriteString(strconv.FormatInt(r.Int, 10))
		case engine.StatusReply:
			begin("status")
			jsonBytes(r.Text).Write(w)
		case engine.ErrorReply:
			begin("error")
			jsonBytes(r.Text).Write(w)
		case engine.BulkReply, engine.DoubleReply, engine.VerbatimReply:
			begin("string")
			jsonBytes(r.Text).Write(w)
		default:
			begin("array")
			writeReplies(w, r.Items)
		}
		w.WriteByte('}')
	}
	w.WriteByte(']')
}

func detailsOf(r repl.Result) jsonDetails {
	say := func(words text.Text) string { return words.In(r.Lang) }
	noteOf := func(n explain.Note) jsonNote { return jsonNote{ID: n.ID, Text: say(n.Text), Lesson: n.Lesson} }
	d := jsonDetails{
		Cost:       r.Cost.Microseconds(),
		Events:     each(r.Events, eventOf),
		Omitted:    r.Omitted,
		Notes:      each(r.Notes, noteOf),
		Remarks:    each(r.Remarks, say),
		Client:     orNull(r.ClientName),
		Loaded:     r.Loaded,
		Stopped:    r.Stopped,
		MorePushes: r.Pushes.More,
		Pushes: each(r.Pushes.First, func(p engine.Push) jsonPush {
			return jsonPush{
				Client:  p.Client,
				At:      p.At,
				Reply:   jsonBytes(rediscli.Format(p.Reply)),
				Replies: jsonReplies{p.Reply},
			}
		}),
	}
	var answer []string
	for _, line := range text.LayOut(r.Answer, answerWidth, r.Lang) {
		answer = append(answer, line.String())
	}
	d.Answer = strings.Join(answer, "\n")
	if r.Problem != nil {
		d.Problem = say(r.Problem)
	}
	if f := r.Traffic; f != nil {
		d.Traffic = &jsonTraffic{
			Requests: f.Requests,
			Hits:     f.Hits,
			Misses:   f.Misses(),
			Queries:  f.Queries,
			Peak:     f.PeakQueries,
			Failed:   f.Failed,
		}
	}
	if r.Diagnosis != nil {
		d.Findings = r.Diagnosis.JSON(r.Lang)
	}
	if r.Why != nil {
		d.Why = whyOf(r.Why, say)
	}
	return d
}

func whyOf(why *explain.Why, say func(text.Text) string) *jsonWhy {
	out := &jsonWhy{
		State:    why.State,
		Cause:    orNull(why.Cause),
		DB:       why.DB,
		Key:      jsonBytes(why.Key),
		At:       orNull(why.At),
		By:       orNull(why.By),
		Client:   why.Client,
		Deadline: orNull(why.Deadline),
		Headline: say(why.Headline),
		Outlook:  each(why.Outlook, say),
		Story:    each(why.Moments, func(m explain.Moment) jsonMoment { return jsonMoment{say(m.When), say(m.What)} }),
	}
	if e := why.Earlier; e != nil {
		out.Earlier = &jsonEarlier{Cause: e.Cause, jsonCommandAt: commandAt(e.Subject)}
		if ttl := why.EarlierTTL; ttl != nil {
			out.Earlier.TTL = &jsonTTL{commandAt(ttl.Subject), ttl.Deadline}
		}
	}
	if why.MissedExpire != nil {
		out.MissedExpire = new(commandAt(why.MissedExpire.Subject))
	}
	if why.Group != nil {
		out.Group = groupOf(why.Group)
	}
	return out
}
