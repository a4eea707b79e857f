package lua

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua does not tell how large a table or a stack really is. This file reads that from its
// hidden fields, and changes none. If a new version renames one, every test of this package fails.

var (
	arrayField   = fieldOf[lua.LTable]("array")
	stringsField = fieldOf[lua.LTable]("strdict")
	othersField  = fieldOf[lua.LTable]("dict")
	keysField    = fieldOf[lua.LTable]("keys") // every key that the table ever had, in the order of next
	placesField  = fieldOf[lua.LTable]("k2i")  // each key's index in keys
	stackField   = fieldOf[lua.LState]("reg")
	slotsField   = indexOf(stackField(new(lua.LState)).Type().Elem(), "array")
)

func fieldOf[T lua.LTable | lua.LState](name string) func(*T) reflect.Value {
	index := indexOf(reflect.TypeFor[T](), name)
	return func(of *T) reflect.Value { return reflect.ValueOf(of).Elem().Field(index) }
}

func indexOf(owner reflect.Type, name string) int {
	field, _ := owner.FieldByName(name)
	return field.Index[0]
}

// arraySlots is the length of a table's array, with the slots that hold nil.
func arraySlots(table *lua.LTable) int { return arrayField(table).Len() }

func hasRoomForFields(table *lua.LTable) bool { return !stringsField(table).IsNil() }

func stackSlots(thread *lua.LState) int { return stackField(thread).Elem().Field(slotsField).Cap() }

// passedOver is what lies between two keys in the order of next: empty slots of the array, and
// deleted fields with the bytes of their names. A nil key is the start, or the end.
func passedOver(table *lua.LTable, from, to lua.LValue) (slots, fields, bytes int) {
	first, fromArray := arrayIndex(from)
	last, toArray := arrayIndex(to)
	if toArray {
		return max(last-first-1, 0), 0, 0
	}
	fromStart := fromArray || from == lua.LNil
	if fromStart {
		slots = max(arraySlots(table)-first, 0)
	}
	keys := keysField(table)
	if left := stringsField(table).Len() + othersField(table).Len(); left == keys.Len() || left == 0 && fromStart {
		return slots, 0, 0
	}
	start, end := 0, keys.Len()
	if !fromStart {
		start = placeOf(table, from) + 1
	}
	if to != lua.LNil {
		end = placeOf(table, to)
	}
	for i := start; i < end; i++ {
		if key := keys.Index(i).Elem(); key.Kind() == reflect.String {
			bytes += key.Len()
		}
	}
	return slots, max(end-start, 0), bytes
}

// placeOf is 0 for a key that the table never had, as it is for gopher-lua.
func placeOf(table *lua.LTable, key lua.LValue) int {
	if place := placesField(table).MapIndex(reflect.ValueOf(&key).Elem()); place.IsValid() {
		return int(place.Int())
	}
	return 0
}
