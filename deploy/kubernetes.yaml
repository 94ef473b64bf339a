# A nightly run through Twilio. Change the image, the host name and the numbers, and make the Secret first:
#   kubectl create secret generic voicerig --from-env-file=deploy/.env
apiVersion: v1
kind: ConfigMap
metadata:
  name: voicerig
data:
  target.yaml: |
    format: 1
    url: tel:+12025550143
    allow: ["+12025550143"]
    limits: {max_calls: 40, max_minutes: 60, max_call_s: 300}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: voicerig
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 20Gi
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: voicerig-nightly
spec:
  schedule: "17 2 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 1800 # a missed night is skipped, and not made up in office hours
  successfulJobsHistoryLimit: 3
  failedJobsHistoryLimit: 7
  jobTemplate:
    spec:
      backoffLimit: 0 # a retry would dial again
      activeDeadlineSeconds: 7200
      template:
        metadata:
          labels:
            app.kubernetes.io/name: voicerig
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 60 # time to hang up
          automountServiceAccountToken: false
          enableServiceLinks: false # the Service would add variables named VOICERIG_*
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            runAsGroup: 10001
            fsGroup: 10001
            fsGroupChangePolicy: OnRootMismatch
            seccompProfile:
              type: RuntimeDefault
          containers:
            - name: voicerig
              image: registry.example.com/voicerig:1
              command: [tini, --, sh, -c]
              # Should the cluster start a job's pod twice in a day, the second finds a run in its folder and stops.
              args:
                - exec voicerig run /etc/voicerig/target.yaml --out "/runs/$$(date -u +%F)-$JOB_NAME"
              env:
                - name: JOB_NAME
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
              envFrom:
                - secretRef:
                    name: voicerig
              ports:
                - name: twilio
                  containerPort: 8765
              resources:
                # The rig starts a speech worker for each CPU of the limit, and each holds its own models.
                requests: {cpu: "2", memory: 4Gi}
                limits: {cpu: "2", memory: 4Gi}
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - {name: data, mountPath: /runs, subPath: runs}
                - {name: data, mountPath: /opt/voicerig/speech, subPath: speech}
                - {name: data, mountPath: /opt/voicerig/read-backs, subPath: read-backs}
                - {name: target, mountPath: /etc/voicerig, readOnly: true}
                - {name: tmp, mountPath: /tmp}
          volumes:
            - name: data
              persistentVolumeClaim:
                claimName: voicerig
            - name: target
              configMap:
                name: voicerig
            - name: tmp
              emptyDir:
                sizeLimit: 1Gi
---
# Twilio reaches the rig through these two, at VOICERIG_PUBLIC_URL. Any other route needs neither.
apiVersion: v1
kind: Service
metadata:
  name: voicerig
spec:
  selector:
    app.kubernetes.io/name: voicerig
  publishNotReadyAddresses: true # callbacks still arrive while the rig hangs up
  ports:
    - {name: twilio, port: 8765, targetPort: twilio}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: voicerig
spec:
  tls:
    - hosts: [voicerig.example.com]
      secretName: voicerig-tls
  rules:
    - host: voicerig.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: voicerig
                port:
                  name: twilio
