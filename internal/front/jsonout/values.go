package jsonout

import "keyfall/internal/text/jsonbytes"

type jsonBytes = jsonbytes.Text

func bytesOf(s string) jsonBytes { return jsonBytes(s) }

// A nullable is null where the engine has a zero for "none".
type nullable[T any] = *T

func orNull[T comparable](value T) nullable[T] {
	if value == *new(T) {
		return nil
	}
	return &value
}

// each converts a list, and gives [] rather than null for an empty one.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

// ifAny converts something that may be missing.
func ifAny[From, To any](value *From, convert func(From) To) nullable[To] {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}
