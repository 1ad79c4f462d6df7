// @ts-check
// The page that asks who a pupil is. The last pupil's copy of their work goes, as the server has it.
import { forgetPupils } from "../work/outbox.js";

forgetPupils();
