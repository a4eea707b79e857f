// Package link packs a script into the fragment of an address, which a browser sends to no server.
package link

import (
	"compress/gzip"
	"encoding/base64"
	"io"
	"net/url"
	"strings"

	"keyfall/internal/text"
)

// The most that a script may take: packed in a link, and unpacked.
const maxPacked, maxScript = 32 << 10, 1 << 20

// To is the address at which a site plays the script.
func To(site, script string) (string, error) {
	address, err := url.Parse(site)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Host == "" {
		return "", text.ShareBadSite.With(text.Key(site))
	}
	var packed strings.Builder
	letters := base64.NewEncoder(base64.RawURLEncoding, &packed)
	zip := gzip.NewWriter(letters) // whose checksum shows a damaged link
	_, _ = io.WriteString(zip, script[:min(len(script), maxScript)])
	_, _ = zip.Close(), letters.Close() // all into memory
	if len(script) > maxScript || packed.Len() > maxPacked {
		return "", text.ShareTooLarge.With(text.Bytes(maxPacked))
	}
	address.User, address.RawQuery, address.Fragment = nil, "", "script="+packed.String()
	return address.String(), nil
}

// Unpack takes what follows "script=".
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
	} else if err != nil {
		return "", text.LinkDamaged.With()
	}
	return string(raw), nil
}
