package jsonout

import (
	"keyfall/engine"
	"keyfall/internal/redis/rediscli"
)

// A jsonEvent is a struct that begins with a jsonKind.
type jsonEvent interface{ isEvent() }

type jsonKind struct {
	Kind string `json:"kind"`
}

func (jsonKind) isEvent() {}

// jsonSubject begins an event that is about one key.
type jsonSubject struct {
	jsonKind
	At  int64            `json:"at"`
	DB  int              `json:"db"`
	Key jsonBytes        `json:"key"`
	By  nullable[string] `json:"by"`

	Client string `json:"client,omitempty"`
	Script bool   `json:"script,omitempty"`
}

// jsonReplacement is what a restart or a failover did to the keys.
type jsonReplacement struct {
	jsonKind
	Keys     int `json:"keys"`
	Lost     int `json:"lost"`
	Reverted int `json:"reverted"`
}

func subjectOf(kind jsonKind, s engine.Subject) jsonSubject {
	return jsonSubject{
		jsonKind: kind,
		At:       s.At,
		DB:       s.DB,
		Key:      jsonBytes(s.Key),
		By:       orNull(s.By),
		Client:   s.Client,
		Script:   s.Script,
	}
}

// eventOf gives an event its object. An event that has no fields in JSON gives only its kind.
func eventOf(event engine.Event) jsonEvent {
	kind := jsonKind{event.Kind()}
	if object := keyEventOf(kind, event); object != nil {
		return object
	}
	return serverEventOf(kind, event)
}

// serverEventOf gives the object of an event that is about no single key.
func serverEventOf(kind jsonKind, event engine.Event) jsonEvent {
	switch e := event.(type) {
	case engine.Cycle:
		return cycleOf(kind, e)
	case engine.Flushed:
		return struct {
			jsonKind
			At     int64  `json:"at"`
			DB     int    `json:"db"`
			By     string `json:"by"`
			Keys   int    `json:"keys"`
			Client string `json:"client,omitempty"`
		}{
			jsonKind: kind,
			At:       e.At,
			DB:       e.DB,
			By:       e.By,
			Keys:     e.Keys,
			Client:   e.Client,
		}
	case engine.Disconnected:
		return disconnectedOf(kind, e)
	case engine.Killed:
		return killedOf(kind, e)
	case engine.PolicySwitched:
		return struct {
			jsonKind
			Old  string `json:"old"`
			New  string `json:"new"`
			Keys int    `json:"keys"`
		}{
			jsonKind: kind,
			Old:      e.Old.String(),
			New:      e.New.String(),
			Keys:     e.Keys,
		}
	case engine.SettingAsCommand:
		return struct {
			jsonKind
			Name     string              `json:"name"`
			Modelled bool                `json:"modelled"`
			Value    nullable[jsonBytes] `json:"value"`
		}{
			jsonKind: kind,
			Name:     e.Name,
			Modelled: e.Modelled,
			Value:    orNull(jsonBytes(e.Value)),
		}
	case engine.Counted:
		return struct {
			jsonKind
			DB   int `json:"db"`
			Keys int `json:"keys"`
			Dead int `json:"dead"`
		}{
			jsonKind: kind,
			DB:       e.DB,
			Keys:     e.Keys,
			Dead:     e.Dead,
		}
	case engine.Scanned:
		return struct {
			jsonKind
			By       string `json:"by"`
			Cursor   uint64 `json:"cursor"`
			Next     uint64 `json:"next"`
			Seen     int    `json:"seen"`
			Returned int    `json:"returned"`
			Done     int    `json:"done"`
			Of       int    `json:"of"`
		}{
			jsonKind: kind,
			By:       e.By,
			Cursor:   e.Cursor,
			Next:     e.Next,
			Seen:     e.Seen,
			Returned: e.Returned,
			Done:     e.Done,
			Of:       e.Of,
		}
	case engine.OutOfMemory:
		return struct {
			jsonKind
			By     string `json:"by"`
			Policy string `json:"policy"`
			Used   int64  `json:"used"`
			Limit  uint64 `json:"limit"`
			Keys   int    `json:"keys"`
		}{
			jsonKind: kind,
			By:       e.By,
			Policy:   e.Policy.String(),
			Used:     e.Used,
			Limit:    e.Limit,
			Keys:     e.Keys,
		}
	case engine.Overshot:
		return struct {
			jsonKind
			By       string              `json:"by"`
			Policy   string              `json:"policy"`
			Used     int64               `json:"used"`
			Limit    uint64              `json:"limit"`
			Grew     int64               `json:"grew"`
			Key      nullable[jsonBytes] `json:"key"`
			Largest  int64               `json:"largest"`
			CanEvict bool                `json:"can_evict"`
		}{
			jsonKind: kind,
			By:       e.By,
			Policy:   e.Policy.String(),
			Used:     e.Used,
			Limit:    e.Limit,
			Grew:     e.Grew,
			Key:      orNull(jsonBytes(e.Key)),
			Largest:  e.Largest,
			CanEvict: e.CanEvict,
		}
	case engine.SettingChanged:
		return struct {
			jsonKind
			Name string `json:"name"`
			Old  string `json:"old"`
			New  string `json:"new"`
		}{
			jsonKind: kind,
			Name:     e.Name,
			Old:      e.Old,
			New:      e.New,
		}
	case engine.Unknown:
		return struct {
			jsonKind
			What string    `json:"what"`
			Name jsonBytes `json:"name"`
		}{
			jsonKind: kind,
			What:     string(e.What),
			Name:     jsonBytes(e.Name),
		}
	case engine.NotModelled:
		return struct {
			jsonKind
			What string    `json:"what"`
			Name jsonBytes `json:"name"`
		}{
			jsonKind: kind,
			What:     string(e.What),
			Name:     jsonBytes(e.Name),
		}
	case engine.ScriptCalled:
		return struct {
			jsonKind
			Args  []jsonBytes `json:"args"`
			Reply jsonBytes   `json:"reply"`
		}{
			jsonKind: kind,
			Args:     each(e.Args, bytesOf),
			Reply:    jsonBytes(rediscli.OneLine(e.Reply)),
		}
	case engine.Saved:
		return struct {
			jsonKind
			At   int64 `json:"at"`
			Keys int   `json:"keys"`
			AOF  bool  `json:"aof"`
		}{
			jsonKind: kind,
			At:       e.At,
			Keys:     e.Keys,
			AOF:      e.Log,
		}
	case engine.FailedOver:
		return jsonReplacement{jsonKind: kind, Keys: e.Keys, Lost: e.Lost, Reverted: e.Reverted}
	case engine.Restarted:
		return struct {
			jsonReplacement
			From    nullable[string] `json:"from"`
			Dropped int              `json:"dropped"`
		}{
			jsonReplacement: jsonReplacement{jsonKind: kind, Keys: e.Keys, Lost: e.Lost, Reverted: e.Reverted},
			From:            orNull(e.From),
			Dropped:         e.Dropped,
		}
	case engine.EventsOff:
		return struct {
			jsonKind
			Channel jsonBytes `json:"channel"`
			Needs   string    `json:"needs"`
		}{
			jsonKind: kind,
			Channel:  jsonBytes(e.Channel),
			Needs:    e.Needs,
		}
	case engine.ExpireSubscribed:
		return struct {
			jsonKind
			Channel jsonBytes `json:"channel"`
			Expired jsonBytes `json:"expired"`
			Needs   string    `json:"needs"`
		}{
			jsonKind: kind,
			Channel:  jsonBytes(e.Channel),
			Expired:  jsonBytes(e.Expired),
			Needs:    e.Needs,
		}
	case engine.LimitReached:
		return struct {
			jsonKind
			Limit string `json:"limit"`
			Max   int64  `json:"max"`
		}{
			jsonKind: kind,
			Limit:    e.Limit,
			Max:      e.Max,
		}
	}
	return kind
}
