import { type JobReply, type JobRequest, runJob } from "./solverJobs";

const reply = (message: JobReply): void => postMessage(message);

// Not `addEventListener`: WebKit runs this file again when a later chunk imports it, and would answer twice.
self.onmessage = ({ data }: MessageEvent<JobRequest>): void => {
  reply({ kind: "started" });
  runJob(data).then(
    (answer) => reply({ kind: "done", answer }),
    () => reply({ kind: "failed" }),
  );
};
