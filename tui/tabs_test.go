package tui

import (
	"testing"

	"keyfall/internal/teach/tabs"
	"keyfall/internal/text"
)

func TestEveryEmptyTabSaysWhatItIsFor(t *testing.T) {
	for _, lang := range []text.Lang{text.English, text.Chinese} {
		for _, tab := range tabs.All {
			t.Run(tab.ID+"/"+lang.String(), func(t *testing.T) {
				d := open(t, 140, 40, lang)
				words := []string{"[" + tab.Title.In(lang) + "]"}
				for _, row := range tab.About(d.view.State, d.layout.mechanism.Dx(), lang) {
					words = append(words, row.String())
				}

				d.mechanism.turnTo(tab.ID)
				d.drawn = nil
				d.shows(words...)
				d.shows(tab.Invite(d.view.State).Try...)
				if tab.OnRequest { // Such a tab has a picture from the next refresh on.
					return
				}

				d.run(":lesson replicas")
				d.turnTo(tab.ID)
				d.refresh()
				d.drawn = nil
				d.shows(words...)
				d.hides(text.PicTry.In(lang))
			})
		}
	}
}

func TestTheLessonOnReplicasOpensWithItsOwnTab(t *testing.T) {
	d := open(t, 140, 40, text.English)
	d.run(":lesson replicas")
	d.shows("[Replica]", "There is no replica now.")
	d.hides("memory limit")
}

func TestAPictureThatIsAskedForComesToTheFront(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":replica on", "RPUSH l 2 1", "SORT l")
	d.shows("[Replica]")
	d.run(":trace 1")
	d.shows("[SORT]")
}

func TestTheFirstTurnInALessonShowsItsEmptyTab(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":lesson replicas")
	d.hit("ctrl+o")
	d.shows("[Replica]")
}

func TestTheMemoryTabWaitsToBeAskedFor(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru", ":repeat 30 SET k:{i} v", "PING")
	d.hides("Memory")
	d.run(":memory")
	d.shows("[Memory]", "The keys fill maxmemory")
	d.run("CONFIG SET maxmemory 2kb")
	d.shows("[Memory]", "maxmemory 2 kB")
	d.run("RPUSH l 2 1", "SORT l")
	d.shows("[SORT]", "Memory")
}

func TestTheMemoryTabStaysInFrontWhileABufferEvicts(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run("CONFIG SET maxmemory 200kb maxmemory-policy allkeys-lru", ":repeat 2000 SET k:{i} v", ":as worker MONITOR", ":stall worker")
	d.shows("[Memory]")
	d.run(":repeat 3500 GET k:1")
	d.shows("[Memory]", "worker's unread replies")
}

func TestTheLatencyTabTakesNoRoomUntilALineIsSlow(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":repeat 20000 RPUSH l {1..99999}", "RPUSH small 2 1", "SORT small")
	d.hides("Latency")
	d.run("SORT l STORE d")
	d.shows("[SORT]", "Latency")
	d.run(":latency", "SORT l ALPHA STORE d")
	d.shows("[Latency]", "SORT l ALPHA STORE d")
	d.run("SORT small")
	d.shows("[SORT]")
}

func TestASlideShowsThePictureThatItAsksFor(t *testing.T) {
	d := open(t, 80, 24, text.English)
	d.run(":demo slow-commands") // Its first slide starts the traffic, and then asks for :latency.
	d.shows("[Latency]")
}

func TestANarrowWindowShowsTheNameOfTheTabInFront(t *testing.T) {
	d := open(t, 44, 24, text.English)
	d.run(":traffic start", "PING", ":latency")
	d.shows("[Latency]")
}

func TestStackedKeysKeepTheirCountsOutOfTheRowOfTabs(t *testing.T) {
	d := open(t, 49, 44, text.English)
	d.run(":repeat 500 SET k{i} v", ":latency")
	if counts, tabs := d.find("of 500"), d.find("[Latency]"); counts.Y != tabs.Y-1 {
		t.Error(d.screen())
	}
}
