// Package private lets one of this module's packages reach a part of another's public
// type, with no exported method for users to trip over.
package private

// A Part is embedded in a public type, under an unexported alias. That type then has
// the Part's one method, which only this package can call.
type Part[T any] struct{ value T }

// Hold returns a Part that holds value.
func Hold[T any](value T) Part[T] { return Part[T]{value} }

func (p Part[T]) held() T { return p.value }

// Of returns what owner's Part holds. With a plain interface in place of Owner, Go 1.18
// would compile a call that panics.
func Of[T any, Owner interface{ held() T }](owner Owner) T { return owner.held() }
