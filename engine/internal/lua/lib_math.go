package lua

import (
	"fmt"
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"
)

var mathConstants = map[string]lua.LValue{"pi": lua.LNumber(math.Pi), "huge": lua.LNumber(math.Inf(1))}

func (m *machine) mathLibrary() map[string]function {
	library := map[string]function{
		"random": m.random,
		"randomseed": func(l *lua.LState) int {
			*m.server.RandomState() = uint64(uint32(truncate(numberArg(l, 1))))<<16 | 0x330e
			return 0
		},
		"modf": func(l *lua.LState) int {
			whole, part := math.Modf(numberArg(l, 1))
			return push(l, lua.LNumber(whole), lua.LNumber(part))
		},
		"frexp": func(l *lua.LState) int {
			part, exponent := math.Frexp(numberArg(l, 1))
			return push(l, lua.LNumber(part), lua.LNumber(exponent))
		},
		"ldexp": func(l *lua.LState) int { return push(l, lua.LNumber(math.Ldexp(numberArg(l, 1), intArg(l, 2)))) },
	}
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "acos": math.Acos, "asin": math.Asin, "atan": math.Atan, "ceil": math.Ceil, "cos": math.Cos,
		"cosh": math.Cosh, "exp": math.Exp, "floor": math.Floor, "log": math.Log, "log10": math.Log10, "sin": math.Sin,
		"sinh": math.Sinh, "sqrt": math.Sqrt, "tan": math.Tan, "tanh": math.Tanh,
		"deg": func(n float64) float64 { return n / (math.Pi / 180) },
		"rad": func(n float64) float64 { return n * (math.Pi / 180) },
	} {
		library[name] = func(l *lua.LState) int { return push(l, lua.LNumber(f(numberArg(l, 1)))) }
	}
	for name, f := range map[string]func(a, b float64) float64{
		"atan2": math.Atan2, "fmod": math.Mod, "mod": math.Mod, "pow": math.Pow,
	} {
		library[name] = func(l *lua.LState) int { return push(l, lua.LNumber(f(numberArg(l, 1), numberArg(l, 2)))) }
	}
	library["max"] = fold(numberArg, math.Max)
	library["min"] = fold(numberArg, math.Min)
	return library
}

// fold makes a function of one or more arguments.
func fold[T float64 | int32](arg func(*lua.LState, int) T, f func(a, b T) T) function {
	return func(l *lua.LState) int {
		result := arg(l, 1)
		for i := 2; i <= l.GetTop(); i++ {
			result = f(result, arg(l, i))
		}
		return push(l, lua.LNumber(result))
	}
}

// random is POSIX's rand48, as in Redis, so a script that sets a seed draws the same numbers.
func (m *machine) random(l *lua.LState) int {
	state := m.server.RandomState()
	*state = (*state*0x5deece66d + 11) & (1<<48 - 1)
	share := float64((*state>>17)%math.MaxInt32) / math.MaxInt32
	if l.GetTop() == 0 {
		return push(l, lua.LNumber(share))
	}
	low, high := 1, intArg(l, l.GetTop())
	if l.GetTop() > 1 {
		low = intArg(l, 1)
	}
	if low > high {
		badArgument(l, l.GetTop(), "interval is empty")
	}
	return push(l, lua.LNumber(math.Floor(share*float64(high-low+1))+float64(low)))
}

func bitsArg(l *lua.LState, at int) int32 { return int32(truncate(math.RoundToEven(numberArg(l, at)))) }

func (m *machine) bitLibrary() map[string]function {
	unary := func(f func(uint32) uint32) function {
		return func(l *lua.LState) int { return push(l, lua.LNumber(int32(f(uint32(bitsArg(l, 1)))))) }
	}
	shift := func(f func(n uint32, by int) uint32) function {
		return func(l *lua.LState) int {
			return push(l, lua.LNumber(int32(f(uint32(bitsArg(l, 1)), int(bitsArg(l, 2)&31)))))
		}
	}
	return map[string]function{
		"tobit":   unary(func(n uint32) uint32 { return n }),
		"bnot":    unary(func(n uint32) uint32 { return ^n }),
		"bswap":   unary(bits.ReverseBytes32),
		"band":    fold(bitsArg, func(a, b int32) int32 { return a & b }),
		"bor":     fold(bitsArg, func(a, b int32) int32 { return a | b }),
		"bxor":    fold(bitsArg, func(a, b int32) int32 { return a ^ b }),
		"lshift":  shift(func(n uint32, by int) uint32 { return n << by }),
		"rshift":  shift(func(n uint32, by int) uint32 { return n >> by }),
		"arshift": shift(func(n uint32, by int) uint32 { return uint32(int32(n) >> by) }),
		"rol":     shift(bits.RotateLeft32),
		"ror":     shift(func(n uint32, by int) uint32 { return bits.RotateLeft32(n, -by) }),
		"tohex": func(l *lua.LState) int {
			format := "%08x"
			digits := optionalInt(l, 2, 8)
			if digits < 0 {
				format = "%08X"
				digits = -digits
			}
			m.work(l, 8)
			return push(l, lua.LString(fmt.Sprintf(format, uint32(bitsArg(l, 1)))[8-min(digits, 8):]))
		},
	}
}
