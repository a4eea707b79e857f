package jsonout

import (
	"cmp"

	"keyfall/engine"
	"keyfall/internal/sim"
)

// The objects about memory that is not keys.

type jsonShare struct {
	Part    engine.MemoryPart `json:"part"`
	Client  string            `json:"client,omitempty"`
	Clients int               `json:"clients,omitempty"`
	Bytes   int64             `json:"bytes"`
}

func shareOf(s engine.MemoryShare) nullable[jsonShare] {
	if s.Bytes == 0 {
		return nil
	}
	return &jsonShare{Part: s.Part, Client: s.Client, Clients: s.Clients, Bytes: s.Bytes}
}

type jsonDisconnected struct {
	jsonKind
	At     int64              `json:"at"`
	Client string             `json:"client"`
	Class  string             `json:"class"`
	Reason engine.CloseReason `json:"reason"`
	Unread int64              `json:"unread"`
	Limit  nullable[int64]    `json:"limit"`
}

func disconnectedOf(kind jsonKind, e engine.Disconnected) jsonDisconnected {
	return jsonDisconnected{
		jsonKind: kind,
		At:       e.At,
		Client:   cmp.Or(e.Client, sim.You),
		Class:    e.Class.String(),
		Reason:   e.Reason,
		Unread:   e.Unread,
		Limit:    orNull(e.Limit),
	}
}

type jsonKilled struct {
	jsonKind
	At      int64 `json:"at"`
	Used    int64 `json:"used"`
	Process int64 `json:"process"`
	Machine int64 `json:"machine"`
	Loading bool  `json:"loading"`
}

func killedOf(kind jsonKind, e engine.Killed) jsonKilled {
	return jsonKilled{
		jsonKind: kind,
		At:       e.At,
		Used:     e.Memory.Used(),
		Process:  e.Memory.Process(),
		Machine:  e.Memory.Machine,
		Loading:  e.Loading,
	}
}
