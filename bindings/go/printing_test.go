//go:build cgo

package gharial

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"text/template"
)

// holders returns the ways in which a program might keep a key.
func holders(key *PrivateKey) []any {
	type exported[T any] struct{ Key T }
	type unexported[T any] struct{ key T }
	return []any{
		key, *key, &key, []PrivateKey{*key}, map[PrivateKey]bool{*key: true}, reflect.ValueOf(*key),
		exported[PrivateKey]{*key}, exported[*PrivateKey]{key}, struct{ PrivateKey }{*key},
		unexported[PrivateKey]{*key}, &unexported[PrivateKey]{*key}, unexported[*PrivateKey]{key},
		unexported[any]{*key}, unexported[[]PrivateKey]{[]PrivateKey{*key}},
	}
}

// dump follows every pointer and calls no method, as the printers of test frameworks do.
func dump(w io.Writer, value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer, reflect.Interface:
		dump(w, value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			dump(w, value.Field(i))
		}
	default:
		fmt.Fprintln(w, value)
	}
}

// printEveryWay ignores errors, since an encoder that refuses a key shows nothing of it.
func printEveryWay(value any) string {
	var text bytes.Buffer
	for _, verb := range "bcdeEfFgGoOpqstTUvwxXz" {
		for _, flag := range []string{"", "+", "#", " "} {
			fmt.Fprintln(&text, fmt.Errorf("%"+flag+string(verb), value))
		}
	}
	timeless := &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}
	slog.New(slog.NewTextHandler(&text, timeless)).Info("", "key", value)
	slog.New(slog.NewJSONHandler(&text, timeless)).Info("", "key", value)
	_ = json.NewEncoder(&text).Encode(value)
	_ = xml.NewEncoder(&text).Encode(value)
	_ = gob.NewEncoder(&text).Encode(value)
	_ = template.Must(template.New("").Parse("{{.}}")).Execute(&text, value)
	dump(&text, reflect.ValueOf(value))
	return text.String()
}

// In whatever form a secret were printed, the text would change with it.
func TestNothingThatIsPrintedDependsOnTheSecret(t *testing.T) {
	key := must(Swift().GenerateKey())
	for _, holder := range holders(key) {
		before := printEveryWay(holder)
		for i := range SecretSize {
			key.secret().bytes[i]++
		}
		if printEveryWay(holder) != before {
			t.Errorf("a %T prints its secret", holder)
		}
	}
}

func TestAKeyPrintsItsScheme(t *testing.T) {
	key := must(Swift().GenerateKey())
	for _, verb := range []string{"%v", "%+v", "%#v", "%x", "%d", "%s", "%q"} {
		got := fmt.Sprintf(strings.Repeat(verb, 3), key, *key, PrivateKey{})
		if got != strings.Repeat("gharial.PrivateKey(swift)", 2)+"gharial.PrivateKey()" {
			t.Errorf("%s prints %s", verb, got)
		}
	}
}
