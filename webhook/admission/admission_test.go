package admission_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admission/v1"
	"sigs.k8s.io/yaml"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/interpreter"
	"github.com/kinterpret/kinterpret/webhook/admission"
)

func review(t *testing.T, handler http.Handler, operation, kind, object string) *admissionv1.AdmissionResponse {
	t.Helper()
	body, err := yaml.YAMLToJSON(fmt.Appendf(nil, `{apiVersion: admission.k8s.io/v1, kind: AdmissionReview,
  request: {uid: u, operation: %s, kind: {kind: %s}, object: %s}}`, operation, kind, object))
	require.NoError(t, err)
	request := httptest.NewRequest(http.MethodPost, "/", bytes.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	recorder := httptest.NewRecorder()
	handler.ServeHTTP(recorder, request)
	var reply admissionv1.AdmissionReview
	require.NoError(t, json.Unmarshal(recorder.Body.Bytes(), &reply))
	require.EqualValues(t, "u", reply.Response.UID)
	return reply.Response
}

func assertVerdict(t *testing.T, got *admissionv1.AdmissionResponse, refusal, warning string) {
	t.Helper()
	assert.Equal(t, refusal == "", got.Allowed, got.Result.Message)
	assert.Contains(t, got.Result.Message, refusal)
	assert.Equal(t, warning == "", len(got.Warnings) == 0, got.Warnings)
	assert.Contains(t, strings.Join(got.Warnings, "\n"), warning)
}

func customization(name, apiVersion, kind, scripts string) string {
	return fmt.Sprintf(`{metadata: {name: %s}, spec: {target: {apiVersion: %q, kind: %q}, customizations: {%s}}}`, name, apiVersion, kind, scripts)
}

const (
	health       = `healthInterpretation: {luaScript: "function InterpretHealth() return true end"}`
	dependencies = `dependencyInterpretation: {luaScript: "function GetDependencies() return {} end"}`
)

func TestCustomizations(t *testing.T) {
	var first v1alpha1.ResourceInterpreterCustomization
	require.NoError(t, yaml.Unmarshal([]byte(customization("first", "demo.io/v1", "Widget", health+","+dependencies)), &first))
	handler := admission.NewCustomizationWebhook(func(context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
		return []*v1alpha1.ResourceInterpreterCustomization{&first}, nil
	})
	second := func(scripts string) string { return customization("second", "demo.io/v1", "Widget", scripts) }
	for name, c := range map[string]struct{ object, refusal, warning string }{
		"same hook":        {object: second(health), refusal: "conflicting with InterpreterOperation(InterpretHealth) of existing ResourceInterpreterCustomization(first)"},
		"itself":           {object: customization("first", "demo.io/v1", "Widget", health)},
		"dependencies":     {object: second(dependencies)},
		"empty script":     {object: second(`healthInterpretation: {luaScript: ""}`)},
		"other version":    {object: customization("second", "demo.io/v2", "Widget", health)},
		"wildcards":        {object: customization("second", "*.io/*", "*", health)},
		"syntax":           {object: second(`retention: {luaScript: "function Retain("}`), refusal: "InterpreterOperation(Retain) Lua script error: "},
		"never run":        {object: second(`retention: {luaScript: "function Retain() end while true do end"}`)},
		"missing function": {object: second(`retention: {luaScript: "function retain() end"}`), warning: "retention.luaScript does not define the function Retain"},
		"empty apiVersion": {object: customization("second", "", "Widget", health), warning: "spec.target.apiVersion"},
		"empty kind":       {object: customization("second", "v1", "", health), warning: "spec.target.kind"},
		"ill-typed":        {object: `{spec: 1}`, refusal: "decoding request.object"},
		"no object":        {object: `null`, refusal: "decoding request.object"},
	} {
		t.Run(name, func(t *testing.T) {
			assertVerdict(t, review(t, handler, "UPDATE", v1alpha1.KindCustomization, c.object), c.refusal, c.warning)
		})
	}
	assertVerdict(t, review(t, handler, "DELETE", v1alpha1.KindCustomization, "null"), "", "")
	assertVerdict(t, review(t, handler, "CREATE", "Pod", "{}"), "got a Pod", "")
	assertVerdict(t, review(t, admission.NewCustomizationWebhook(nil), "CREATE", v1alpha1.KindCustomization, second(health)), "", "")

	unsynced := admission.NewCustomizationWebhook(func(context.Context) ([]*v1alpha1.ResourceInterpreterCustomization, error) {
		return nil, interpreter.ErrNotReady
	})
	assertVerdict(t, review(t, unsynced, "CREATE", v1alpha1.KindCustomization, second(health)), "not ready", "")
}

func TestConfigurations(t *testing.T) {
	const valid = `{name: a.example.com, clientConfig: {url: "https://host/p"}, timeoutSeconds: 30, interpreterContextVersions: [v1, v1alpha1],
  rules: [{operations: [Retain], apiGroups: [""], apiVersions: [v1], kinds: [Pod]}]}`
	const url = `url: "https://host/p"`
	service := func(more string) string { return "service: {namespace: ns, name: s, " + more + "}" }
	judge := func(webhooks string) *admissionv1.AdmissionResponse {
		return review(t, admission.NewConfigurationWebhook(), "CREATE", v1alpha1.KindWebhookConfiguration, "{webhooks: ["+webhooks+"]}")
	}
	for _, c := range []struct{ old, new, refusal, warning string }{
		{},
		{old: "a.example.com", new: "example.com."},
		{old: "a.example.com", new: "example", refusal: "webhooks[0].name"},
		{old: "a.example.com", new: "A.example.com", refusal: "webhooks[0].name"},
		{old: valid, new: valid + "," + valid, refusal: "webhooks[1].name: Duplicate"},
		{old: "[Retain]", new: `["*"]`},
		{old: "[Retain]", new: `["*", Retain]`, refusal: "operations: Invalid"},
		{old: "[Retain]", new: "[Shrink]", refusal: "operations[0]: Unsupported"},
		{old: "[Retain]", new: "[Prune, Divide]"},
		{old: "[Retain]", new: "[retain]", refusal: "operations[0]: Unsupported"},
		{old: `[""]`, new: "[]", refusal: "apiGroups: Required"},
		{old: "[v1]", new: `[""]`, refusal: "apiVersions[0]: Required"},
		{old: "[Pod]", new: `["", "*"]`, refusal: "only entry, webhooks[0].rules[0].kinds[0]: Required"},
		{old: "30", new: "0", refusal: "timeoutSeconds"},
		{old: "30", new: "31", refusal: "timeoutSeconds"},
		{old: url, new: "", refusal: "exactly one"},
		{old: url, new: url + ", " + service(""), refusal: "exactly one"},
		{old: "https", new: "http", refusal: "not https"},
		{old: "host", new: "", refusal: "no host"},
		{old: "host", new: "me:secret@host", refusal: "user information"},
		{old: "host", new: "me:secret@host:x", refusal: "not a URL"},
		{old: "/p", new: "/p?secret", refusal: "query"},
		{old: "/p", new: "/p#f", refusal: "fragment"},
		{old: url, new: service("")},
		{old: url, new: service("path: /")},
		{old: url, new: service("path: /a/b.c/, port: 65535")},
		{old: url, new: "service: {name: s}", refusal: "service.namespace"},
		{old: url, new: "service: {namespace: ns}", refusal: "service.name:"},
		{old: url, new: service("port: 0"), refusal: "service.port"},
		{old: url, new: service("path: a"), refusal: "must start with"},
		{old: url, new: service("path: //"), refusal: "segment[0] may not be empty"},
		{old: url, new: service("path: /a//"), refusal: "segment[1] may not be empty"},
		{old: url, new: service("path: /a/B"), refusal: "segment[1]: "},
		{old: "[v1, v1alpha1]", new: "[]", refusal: "must contain v1alpha1"},
		{old: "[v1, v1alpha1]", new: "[v1alpha1, v1alpha1]", refusal: "Versions[1]: Duplicate"},
		{old: "[v1, v1alpha1]", new: "[v1alpha1, 1v]", refusal: "Versions[1]: Invalid"},
		{old: url, new: url + ", caBundle: AAAA", warning: "caBundle holds no PEM certificate"},
		{old: "[Pod]", new: "[" + strings.Repeat(`"",`, 150) + "]", refusal: "and 50 more"},
		{old: "[Pod]", new: "[" + strings.Repeat(`"",`, 5000) + "]", refusal: "and many more"},
	} {
		t.Run(fmt.Sprintf("%.40s", cmp.Or(c.new, c.refusal)), func(t *testing.T) {
			got := judge(strings.Replace(valid, c.old, c.new, 1))
			assertVerdict(t, got, c.refusal, c.warning)
			assert.NotContains(t, got.Result.Message, "secret")
		})
	}
}

func TestAnObjectPastTheLimitIsNotDecoded(t *testing.T) {
	object := `{"webhooks": [` + strings.Repeat("{},", 100_000) + "{}]}"
	got := review(t, admission.NewConfigurationWebhook(), "CREATE", "", object)
	assertVerdict(t, got, "above 200000 keys and values", "")
}
