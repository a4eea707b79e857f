// Package link packs a saved script into a link, the address that :share gives. The script goes in
// the address's fragment, which a browser sends to no server. To makes a link, and Unpack reads the
// script back.
package link

import (
	"compress/gzip"
	"encoding/base64"
	"html"
	"io"
	"net/url"
	"strings"

	"keyfall/internal/text"
)

// The most bytes that a saved script may take.
const (
	maxPacked = 32 << 10 // in a link
	maxScript = 1 << 20  // unpacked
)

// To is the address at which a site plays the saved script. A user name, a password or a query in
// the site's address is left out.
func To(site, script string) (string, error) {
	address, err := url.Parse(site)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Host == "" {
		return "", text.ShareBadSite.With(text.Key(site))
	}
	var packed strings.Builder
	letters := base64.NewEncoder(base64.RawURLEncoding, &packed)
	zip := gzip.NewWriter(letters) // The checksum of gzip shows a damaged link.
	// Writing to memory cannot fail.
	_, _ = io.WriteString(zip, script[:min(len(script), maxScript)])
	_ = zip.Close()
	_ = letters.Close()
	if len(script) > maxScript || packed.Len() > maxPacked {
		return "", text.ShareTooLarge.With(text.Bytes(maxPacked))
	}
	address.User = nil
	address.RawQuery = ""
	address.Fragment = "script=" + packed.String()
	return address.String(), nil
}

// InFrame is the line of HTML that shows a link inside another page. The program is fetched only
// when the reader scrolls near it.
func InFrame(address string) string {
	const attributes = `title="keyfall" width="100%" height="600" style="border:0;max-height:90vh" loading="lazy" allow="clipboard-write"`
	return `<iframe src="` + html.EscapeString(address) + `" ` + attributes + `></iframe>`
}

// Unpack returns the saved script of a link, given what follows "script=" in the link.
func Unpack(packed string) (script string, err error) {
	if len(packed) > maxPacked {
		return "", text.LinkTooLarge.With()
	}
	zip, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(packed)))
	if err != nil {
		return "", text.LinkDamaged.With()
	}
	raw, err := io.ReadAll(io.LimitReader(zip, maxScript+1))
	if len(raw) > maxScript {
		return "", text.LinkTooLarge.With()
	}
	if err != nil {
		return "", text.LinkDamaged.With()
	}
	return string(raw), nil
}
