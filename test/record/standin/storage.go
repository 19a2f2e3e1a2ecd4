package main

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/component-helpers/storage/volume"
	"k8s.io/utils/ptr"
)

const storageDriver = "disks.example.com"

// bindClaims gives each claim a volume, so that its pods can be scheduled.
func (c cluster) bindClaims(ctx context.Context) error {
	var claims corev1.PersistentVolumeClaimList
	errs := []error{c.List(ctx, &claims)}
	for _, claim := range claims.Items {
		if claim.Status.Phase != corev1.ClaimBound {
			errs = append(errs, c.bind(ctx, &claim))
		}
	}
	return errors.Join(errs...)
}

func (c cluster) bind(ctx context.Context, claim *corev1.PersistentVolumeClaim) error {
	name := "pvc-" + string(claim.UID)
	err := c.ensure(ctx, &corev1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: corev1.PersistentVolumeSpec{
			Capacity:               claim.Spec.Resources.Requests,
			AccessModes:            claim.Spec.AccessModes,
			StorageClassName:       ptr.Deref(claim.Spec.StorageClassName, ""),
			ClaimRef:               &corev1.ObjectReference{Namespace: claim.Namespace, Name: claim.Name, UID: claim.UID},
			PersistentVolumeSource: corev1.PersistentVolumeSource{CSI: &corev1.CSIPersistentVolumeSource{Driver: storageDriver, VolumeHandle: name}},
		},
	})
	if err != nil {
		return err
	}
	claim.Spec.VolumeName = name
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, volume.AnnBindCompleted, "yes")
	if err := c.Update(ctx, claim); err != nil {
		return err
	}
	claim.Status = corev1.PersistentVolumeClaimStatus{Phase: corev1.ClaimBound, AccessModes: claim.Spec.AccessModes, Capacity: claim.Spec.Resources.Requests}
	return c.Status().Update(ctx, claim)
}

// takeSnapshots answers as a driver's sidecar does. Under the class "slow" a snapshot is cut but never ready, and under "failing" it is not cut.
func (c cluster) takeSnapshots(ctx context.Context) error {
	return c.each(ctx, "snapshot.storage.k8s.io/v1", "VolumeSnapshotContent", func(content *unstructured.Unstructured) error {
		if content.Object["status"] != nil {
			return nil
		}
		class := text(content, "spec", "volumeSnapshotClassName")
		if class == "failing" {
			return c.mergeStatus(ctx, content, fields{"readyToUse": false, "error": fields{"message": "the disk is gone", "time": metav1.Now()}})
		}
		return c.mergeStatus(ctx, content, fields{
			"readyToUse":     class != "slow",
			"snapshotHandle": content.GetName(),
			"creationTime":   time.Now().UnixNano(),
			"restoreSize":    1 << 30,
		})
	})
}
