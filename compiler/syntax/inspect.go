package syntax

import "reflect"

// Inspect calls visit with a pointer to root and to each struct under it, depth
// first. Where visit returns false, what lies under that struct is skipped.
func Inspect(root any, visit func(node any) bool) { inspect(reflect.ValueOf(root), visit) }

func inspect(v reflect.Value, visit func(node any) bool) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		inspect(v.Elem(), visit)
	case reflect.Slice:
		for i := range v.Len() {
			inspect(v.Index(i), visit)
		}
	case reflect.Struct:
		if v.CanInterface() && visit(v.Addr().Interface()) {
			for i := range v.NumField() {
				inspect(v.Field(i), visit)
			}
		}
	}
}
