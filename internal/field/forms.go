package field

// SpriteForms returns the number of forms that a built-in sprite comes in. Each particle picks one.
func SpriteForms(sprite string) int {
	switch sprite {
	case "cloud", "puff", "rock", "splat":
		return 4
	}
	return 1
}
