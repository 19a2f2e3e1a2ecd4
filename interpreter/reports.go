package interpreter

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/kinterpret/kinterpret/api/v1alpha1"
	"github.com/kinterpret/kinterpret/internal/karmada"
	"github.com/kinterpret/kinterpret/internal/object/jsonvalue"
	"github.com/kinterpret/kinterpret/internal/object/stamp"
)

// A template that is deleted and created again counts its generations anew, so only its uid tells
// its copies from those of the earlier one. The uid travels inside the report, which is all that
// Karmada stores of a copy. It is put in after ReflectStatus and taken out before AggregateStatus,
// so the rule holds for the hooks of every source, and none of them sees the field.

const (
	uidKey    = `"` + karmada.TemplateUIDField + `"`
	uidKeyEnd = `UID"`
	// uidOpening is how a report starts until it has been stored, which sorts its fields.
	uidOpening = `{` + uidKey + `:"`
)

// withTemplateUID returns the report on a member's copy, with the uid that the copy is stamped with.
func (in *Interpreter) withTemplateUID(ctx context.Context, obj *unstructured.Unstructured, report *runtime.RawExtension) *runtime.RawExtension {
	uid := jsonvalue.Read(obj.Object).Get("metadata", "annotations", stamp.UIDAnnotation).Text()
	if uid == "" || in.isRest {
		return report
	}
	_, _, err := in.resolve(ctx, obj.GroupVersionKind(), v1alpha1.InterpreterOperationAggregateStatus)
	if errors.Is(err, ErrNoHook) {
		return report
	}
	text, err := jsonvalue.RawText(report)
	if err != nil {
		return report
	}
	// Another kinterpret, behind a webhook, has put it in already.
	_, text = cutTemplateUID(text)
	fields, isObject := bytes.CutPrefix(bytes.TrimSpace(text), []byte("{"))
	isSilent := bytes.HasPrefix(bytes.TrimSpace(fields), []byte("}"))
	quoted, err := jsonvalue.Text(uid)
	if !isObject || isSilent || err != nil {
		return report
	}
	return &runtime.RawExtension{Raw: slices.Concat([]byte("{"+uidKey+":"), quoted, []byte(","), fields)}
}

// cutTemplateUID returns the uid in a report, if there is one, and the report without it.
// A malformed report comes back as it is, for the hook to say what is wrong.
func cutTemplateUID(report []byte) (uid string, rest []byte) {
	afterOpening, isFirst := bytes.CutPrefix(report, []byte(uidOpening))
	if isFirst {
		value, fields, hasFields := bytes.Cut(afterOpening, []byte(`",`))
		if hasFields && !bytes.ContainsAny(value, `"\`) {
			return string(value), slices.Concat([]byte("{"), fields)
		}
	}
	// A search stops at each byte like its first, and a report has many quotation marks but few capitals.
	if !bytes.Contains(report, []byte(uidKeyEnd)) || !bytes.Contains(report, []byte(uidKey)) {
		return "", report
	}
	return cutStoredUID(report)
}

// cutStoredUID finds the uid anywhere among the fields.
func cutStoredUID(report []byte) (uid string, rest []byte) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(report, &fields) != nil || json.Unmarshal(fields[karmada.TemplateUIDField], &uid) != nil {
		return "", report
	}
	delete(fields, karmada.TemplateUIDField)
	rest, err := json.Marshal(fields)
	if err != nil {
		return "", report
	}
	return uid, rest
}

// reportsOn returns the items as a hook gets them. A member that has refused the template, or
// whose copy was made from another one, is silent and not applied, as Karmada would report it.
func reportsOn(template *unstructured.Unstructured, items []v1alpha1.AggregatedStatusItem) []v1alpha1.AggregatedStatusItem {
	if template == nil {
		return items
	}
	own := string(template.GetUID())
	result, isCopied := items, false
	for i, item := range items {
		text, _ := jsonvalue.RawText(item.Status) // The hook reports the fault.
		uid, rest := cutTemplateUID(text)
		// Items that are written by hand often leave Applied out, so only a reason makes a refusal.
		isRefused := !item.Applied && item.AppliedMessage != ""
		isOfAnother := uid != "" && own != "" && uid != own
		switch {
		case isOfAnother:
			item = v1alpha1.AggregatedStatusItem{ClusterName: item.ClusterName, AppliedMessage: item.AppliedMessage, Health: v1alpha1.ResourceUnknown}
		case isRefused && item.Status != nil:
			item.Status = nil
		case uid != "":
			item.Status = &runtime.RawExtension{Raw: rest}
		default:
			continue
		}
		if !isCopied {
			result, isCopied = slices.Clone(items), true
		}
		result[i] = item
	}
	return result
}
