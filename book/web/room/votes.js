// A learner's answers to the quizzes go to the room, where the leader can show how the class voted.

/* global all, make */

import { LEADER_TOKEN, call, memory } from "./api.js";

const POLL_INTERVAL = 2000;

export function sendVotes() {
  addEventListener("quizanswer", (event) => {
    const { id, choice } = /** @type {CustomEvent} */ (event).detail;
    // The learner has their answer, whether or not the room hears of it.
    call("PUT", `votes/${id}`, choice).catch(() => {});
  });
}

/** In a browser that has had the board open, each question gets a button. */
export function offerVotes() {
  const token = memory.get(LEADER_TOKEN);
  if (!token) return;
  const headers = { authorization: `Bearer ${token}` };
  for (const question of all("main .question")) {
    const counts = all(".choice", question).map((choice) => choice.appendChild(make("output", {})));
    const button = make("button", { className: "votes", ariaPressed: "false" }, "Votes");
    const update = async () => {
      if (button.ariaPressed === "false") return;
      /** @type {number[]} */
      const votes = await call("GET", `board/votes/${question.dataset.id}`, undefined, { headers })
        .then((response) => response.json())
        .catch(() => []);
      counts.forEach((count, choice) => (count.value = `${votes[choice] ?? "?"}`));
    };
    button.onclick = () => {
      button.ariaPressed = `${question.classList.toggle("with-votes")}`;
      update();
    };
    setInterval(update, POLL_INTERVAL);
    question.querySelector("strong")?.after(button);
  }
}
