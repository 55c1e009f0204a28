package experiments

import "testing"

// A change that is meant only to add speed must leave the signature alone. One to the rules, the agents or
// the built-in decks' cards updates it here, and stored runs then can no longer be resumed or replayed.
func TestSignatureIsPinned(t *testing.T) {
	if got, want := Signature(), "e61ee2bb4eeaf7b0"; got != want {
		t.Errorf("the fixed games now go differently: signature %s, not %s", got, want)
	}
}
