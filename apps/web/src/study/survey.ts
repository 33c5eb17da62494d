// Passes a record to the survey that has the study in a frame.
import { packed } from "./packed";
import type { StudyRecord } from "./record";

export const framed = window.parent !== window;

/** The messages keep their order, though packing takes a moment. */
let posted = Promise.resolve();

export function inSurvey({ study }: StudyRecord): boolean {
  return framed && study.parent_origin !== null;
}

/** The browser delivers the message only if the page around the frame has exactly the study's origin. */
export function post(from: StudyRecord): Promise<void> {
  if (!inSurvey(from)) return posted;
  const {
    heading: { participant, run },
    study,
    place,
    text: record,
  } = from;
  return (posted = posted.then(async () => {
    const line = await packed(record);
    const type = place ? "hanoi-study-stopped" : "hanoi-study-finished";
    window.parent.postMessage(
      { type, participant, run, record, packed: `hanoi-record:1:${line.length}:${line}` },
      study.parent_origin ?? "",
    );
  }));
}
