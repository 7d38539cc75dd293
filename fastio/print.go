package fastio

import (
	"fmt"
	"reflect"
	"strings"
)

// Println writes a line of the values, separated by spaces. It writes a []byte as
// text, any other slice without its brackets, a float64 with no exponent, and all
// else as fmt does. Unlike the other methods, it may allocate.
func (w *Writer) Println(values ...any) {
	for i, value := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		switch v := value.(type) {
		case int:
			w.Int(v)
		case int64:
			w.Int64(v)
		case float64:
			w.Float64(v, -1)
		case string:
			w.WriteString(v)
		case []byte:
			w.Write(v)
		case []int:
			writeList(w, v)
		default:
			text := fmt.Sprint(v)
			if reflect.ValueOf(v).Kind() == reflect.Slice {
				text = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]")
			}
			w.WriteString(text)
		}
	}
	w.WriteByte('\n')
}

// YesNo writes a line that says Yes or No.
func (w *Writer) YesNo(yes bool) {
	if yes {
		w.WriteString("Yes\n")
	} else {
		w.WriteString("No\n")
	}
}
