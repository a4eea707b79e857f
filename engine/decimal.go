package engine

import (
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
)

// INCRBYFLOAT and HINCRBYFLOAT add in C's long double and print 17 decimals, which is why 0.1
// and 0.2 make 0.3. These are the bounds of that type on x86-64, and of the text that Redis reads.
const (
	decimalBits   = 64
	decimalMaxExp = 16384
	decimalMinExp = -16445
	decimalMaxLen = 5119
)

// parseDecimal is parseFloat for a long double. The result may be infinite.
func parseDecimal(text string) (*big.Float, bool) {
	if len(text) > decimalMaxLen || strings.Contains(text, "_") {
		return nil, false
	}
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	double, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) || math.IsNaN(double) {
		return nil, false
	}
	if err == nil && math.IsInf(double, 0) {
		return big.NewFloat(double), true
	}
	f, _, err := big.ParseFloat(text, 0, decimalBits, big.ToNearestEven)
	if err != nil || f.IsInf() || f.MantExp(nil) > decimalMaxExp || f.MantExp(nil) < decimalMinExp {
		return nil, false
	}
	// With an exponent in the billions, even a big.Float rounds to zero.
	_, isDouble := parseFloat(text)
	return f, f.Sign() != 0 || isDouble
}

// mustDecimal is parseDecimal for an argument.
func mustDecimal(text string) *big.Float {
	f, ok := parseDecimal(text)
	if !ok {
		refuse("ERR value is not a valid float")
	}
	return f
}

// addDecimals returns the sum as Redis stores it.
func addDecimals(a, b *big.Float) string {
	const errInfinite = "ERR increment would produce NaN or Infinity"
	if a.IsInf() || b.IsInf() {
		refuse(errInfinite)
	}
	sum := new(big.Float).SetPrec(decimalBits).Add(a, b)
	if sum.MantExp(nil) > decimalMaxExp {
		refuse(errInfinite)
	}
	return decimalText(sum)
}

func decimalText(n *big.Float) string {
	text := strings.TrimSuffix(strings.TrimRight(n.Text('f', 17), "0"), ".")
	if text == "-0" {
		return "0"
	}
	return text
}

// addIntegers is the sum for INCRBY and HINCRBY.
func addIntegers(a, b int64) int64 {
	if b > 0 && a > math.MaxInt64-b || b < 0 && a < math.MinInt64-b {
		refuse("ERR increment or decrement would overflow")
	}
	return a + b
}
