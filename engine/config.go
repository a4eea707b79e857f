package engine

const maxSamples = 64

// Config holds the settings that the engine models. CONFIG SET changes them.
type Config struct {
	MaxMemory    uint64 // 0 for no limit
	Policy       Policy
	Samples      int
	Hz           int
	Effort       int
	LFULogFactor int
	LFUDecayTime int  // minutes
	ActiveExpire bool // DEBUG SET-ACTIVE-EXPIRE
}

var defaultConfig = Config{
	Policy: NoEviction, Samples: 5, Hz: 10, Effort: 1, LFULogFactor: 10, LFUDecayTime: 1, ActiveExpire: true,
}

// Settings lists the names that CONFIG GET and CONFIG SET model.
func Settings() []string {
	return []string{
		"active-expire-effort", "hz", "lfu-decay-time", "lfu-log-factor",
		"maxmemory", "maxmemory-policy", "maxmemory-samples",
	}
}
