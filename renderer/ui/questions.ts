import AskDialog from './AskDialog.vue';
import { showDialog } from './dialogs';
import PromptDialog from './PromptDialog.vue';

/** Resolves with the chosen label, or undefined for Cancel. Enter gives the first choice. */
export function ask<const Choice extends string>(question: {
  title: string;
  message: string;
  choices: readonly Choice[];
}): Promise<Choice | undefined> {
  return showDialog<Choice>(AskDialog, question);
}

/** Asks for one line of text. `faultOf` says what is wrong with an answer, if anything. */
export function prompt(question: {
  title: string;
  label: string;
  value?: string;
  faultOf?: (text: string) => string | undefined;
  /** What an answer with no fault would do. */
  noteOf?: (text: string) => string;
}): Promise<string | undefined> {
  return showDialog<string>(PromptDialog, question);
}
