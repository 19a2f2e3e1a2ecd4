apiVersion: config.karmada.io/v1alpha1
kind: ResourceInterpreterCustomization
metadata:
  name: workerpool
spec:
  target:
    apiVersion: shop.example.com/v1
    kind: WorkerPool
  customizations:
    replicaResource:
      luaScript: |
        local kube = require("kube")
        function GetReplicas(pool)
          return pool.spec.workers or 1, kube.accuratePodRequirements(pool.spec.template)
        end
    replicaRevision:
      luaScript: |
        function ReviseReplica(pool, workers)
          pool.spec.workers = workers
          return pool
        end
    retention:
      luaScript: |
        -- Each member's operator picks the queue shard; the hub must not undo that.
        function Retain(desired, observed)
          desired.spec.shard = observed.spec.shard
          return desired
        end
    statusAggregation:
      luaScript: |
        function AggregateStatus(pool, members)
          local ready = 0
          for _, member in ipairs(members or {}) do
            ready = ready + (member.status and member.status.readyWorkers or 0)
          end
          pool.status = pool.status or {}
          pool.status.readyWorkers = ready
          return pool
        end
    healthInterpretation:
      luaScript: |
        function InterpretHealth(pool)
          local wanted = pool.spec.workers or 1
          local ready = pool.status and pool.status.readyWorkers or 0
          if ready < wanted then
            return false, "Progressing", ready .. " of " .. wanted .. " workers are ready"
          end
          return true
        end
    dependencyInterpretation:
      luaScript: |
        local kube = require("kube")
        function GetDependencies(pool)
          local namespace = pool.metadata.namespace or "default"
          local needs = kube.getPodDependencies(pool.spec.template, namespace) or {}
          if pool.spec.queueSecret then
            table.insert(needs, {apiVersion = "v1", kind = "Secret", namespace = namespace, name = pool.spec.queueSecret})
          end
          return needs
        end
