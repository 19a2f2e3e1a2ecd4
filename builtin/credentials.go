package builtin

import (
	"strings"

	"github.com/kinterpret/kinterpret/interpreter"
)

func accountHooks() interpreter.Hooks {
	return interpreter.Hooks{Retain: retain(retainServiceAccount), GetDependencies: read(accountDependencies), GetRelations: relations(pullSecrets)}
}

// generatedPullSecret follows an account's name in the pull secret that OpenShift makes for it.
const generatedPullSecret = "-dockercfg-"

// accountDependencies are the pull secrets that the account's pods get. Each cluster issues its own tokens.
func accountDependencies(account field) (found []reference) {
	generated, seen := account.Get("metadata", "name").Text()+generatedPullSecret, map[string]bool{"": true}
	for _, secret := range pullSecrets(account) {
		if !seen[secret.Name] && !strings.HasPrefix(secret.Name, generated) {
			seen[secret.Name] = true
			found = append(found, secret.DependentObjectReference)
		}
	}
	return found
}

func isAccountToken(secret field) bool {
	return secret.Get("type").Text() == "kubernetes.io/service-account-token"
}

// retainSecret keeps the token that the member issued.
func retainSecret(draft, observed field) {
	if isAccountToken(draft) {
		keepObject(draft, observed, "data")
	}
}

// retainedPullSecrets lists an account's pull secrets that are the member's.
// managedFields give that list one owner, so the hub takes over all of it by changing it.
const retainedPullSecrets = "kinterpret/retained-pull-secrets"

// retainServiceAccount keeps the secrets that the member's controllers attached.
func retainServiceAccount(draft, observed field) {
	hub := setByHub(observed)
	keepSecrets(draft, observed, "secrets", byName(hub.Get("secrets")))

	hubs := byName(hub.Get("imagePullSecrets"))
	noted := observed.Get("metadata", "annotations", retainedPullSecrets)
	for name := range strings.SplitSeq(noted.Text(), ",") {
		delete(hubs, name)
	}
	kept := keepSecrets(draft, observed, "imagePullSecrets", hubs)
	changes := !meansSame(draft.Get("imagePullSecrets").List(), observed.Get("imagePullSecrets").List())
	if len(kept) > 0 && hub.Exists() && (changes || noted.Exists()) {
		draft.Set(strings.Join(kept, ","), "metadata", "annotations", retainedPullSecrets)
	}
}

// keepSecrets appends the member's further entries of a list, other than the hub's, and returns their names.
func keepSecrets(draft, observed field, list string, hubs map[string]field) (kept []string) {
	merged, present := draft.Get(list).List(), byName(draft.Get(list))
	for entry := range observed.Get(list).Items() {
		name := entry.Get("name").Text()
		if entry.Exists() && !present[name].Exists() && !hubs[name].Exists() {
			present[name] = entry
			merged = append(merged, entry.Value())
			kept = append(kept, name)
		}
	}
	if len(kept) > 0 {
		draft.Set(merged, list)
	}
	return kept
}

// retainClusterRole keeps the rules that the member's controller collected for an aggregated role.
func retainClusterRole(draft, observed field) {
	if draft.Get("aggregationRule").Object() != nil {
		mirrorList(draft, observed, "rules")
	}
}
