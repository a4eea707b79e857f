package diagram

import "keyfall/internal/text/chart"

// ShortNames has the text to show for each of some keys that are in sight together.
type ShortNames map[string]string

// Shorten cuts the names of keys to width columns, so that what tells them apart stays in sight.
func Shorten(keys []string, width int) ShortNames {
	names := ShortNames{}
	for i, short := range chart.Names(keys, width) {
		names[keys[i]] = short
	}
	return names
}
