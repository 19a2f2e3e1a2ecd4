package builtin

func isAccountToken(secret field) bool {
	return secret.Get("type").Text() == "kubernetes.io/service-account-token"
}

// retainSecret keeps the token that the member issued.
func retainSecret(draft, observed field) {
	if isAccountToken(draft) {
		keepObject(draft, observed, "data")
	}
}

// retainServiceAccount keeps the secrets that the member's controllers attached.
func retainServiceAccount(draft, observed field) {
	for _, list := range [...]string{"secrets", "imagePullSecrets"} {
		merged, seen := draft.Get(list).List(), map[string]bool{}
		for entry := range draft.Get(list).Items() {
			seen[entry.Get("name").Text()] = true
		}
		for entry := range observed.Get(list).Items() {
			if name := entry.Get("name").Text(); entry.Exists() && !seen[name] {
				seen[name] = true
				merged = append(merged, entry.Copy())
			}
		}
		if len(merged) > 0 {
			draft.Set(merged, list)
		}
	}
}
