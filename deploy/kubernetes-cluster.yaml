# A Dask scheduler, its workers, and one run on them. Change the image and the target, and make the Secret first:
#   kubectl create secret generic voicerig --from-env-file=deploy/.env
# Dask runs whatever code reaches it, so only its own pods may.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: voicerig-cluster
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: voicerig-cluster}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/part-of: voicerig-cluster}
---
apiVersion: v1
kind: Service
metadata:
  name: voicerig-scheduler
spec:
  selector: {app.kubernetes.io/name: voicerig-scheduler}
  ports:
    - {name: dask, port: 8786}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: voicerig-scheduler
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: voicerig-scheduler}
  template:
    metadata:
      labels: {app.kubernetes.io/name: voicerig-scheduler, app.kubernetes.io/part-of: voicerig-cluster}
    spec:
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: scheduler
          image: registry.example.com/voicerig:1
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          command: [tini, --, dask]
          args: [scheduler, --port, "8786", --no-dashboard, --dashboard-address, "127.0.0.1:0"]
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: voicerig-worker
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: voicerig-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/name: voicerig-worker, app.kubernetes.io/part-of: voicerig-cluster}
    spec:
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: registry.example.com/voicerig:1
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          command: [tini, --, dask]
          args: [worker, "tcp://voicerig-scheduler:8786", --no-nanny, --no-dashboard, --memory-limit, "0"]
          envFrom:
            - secretRef:
                name: voicerig
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {cpu: "2", memory: 4Gi}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 1Gi}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: voicerig-cluster
data:
  target.yaml: |
    format: 1
    url: twilio+wss://agent.example.com/stream
    token: ${AGENT_TOKEN}
    limits: {max_calls: 400, max_minutes: 600, max_call_s: 300}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: voicerig-cluster
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 20Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: voicerig-cluster-run
spec:
  suspend: true # so that applying this file dials nobody
  backoffLimit: 0 # a retry would dial again
  activeDeadlineSeconds: 7200
  template:
    metadata:
      labels: {app.kubernetes.io/name: voicerig-client, app.kubernetes.io/part-of: voicerig-cluster}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 60 # time to hang up
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: client
          image: registry.example.com/voicerig:1
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          command: [tini, --, sh, -c]
          # Should the job's pod be started twice in a day, the second finds a run in its folder and stops.
          args:
            - exec voicerig run /etc/voicerig/target.yaml --cluster tcp://voicerig-scheduler:8786 --concurrency 8 --out "/runs/$$(date -u +%F)"
          resources:
            requests: {cpu: "2", memory: 4Gi}
            limits: {cpu: "2", memory: 4Gi}
          volumeMounts:
            - {name: data, mountPath: /runs, subPath: runs}
            - {name: data, mountPath: /opt/voicerig/speech, subPath: speech}
            - {name: data, mountPath: /opt/voicerig/read-backs, subPath: read-backs}
            - {name: target, mountPath: /etc/voicerig, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: voicerig-cluster}
        - name: target
          configMap: {name: voicerig-cluster}
        - name: tmp
          emptyDir: {sizeLimit: 1Gi}
