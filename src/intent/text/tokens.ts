export interface Token {
  /** As it was typed. */
  text: string;
  /** In lower case, with contractions spelled out. */
  word: string;
  /** In backticks or quotes, so it is a name whatever else it could mean. */
  literal?: boolean;
}

const TOKEN =
  /`[^`]+`|"[^"]+"|<-+>|<=>|[-=]+>|[→↔]|(?:[@$]|\.\/?(?=\p{L}))?[\p{L}\p{N}](?:[\p{L}\p{N}_+#%]|[./'@*-]+(?=[\p{L}\p{N}])|,(?=\d{3}\b)|\/\**)*|[,;:?()=<>&+/…—–]|(?<=\s)-+(?=\s)/gu;
/** People use one where a full stop would be. */
const EMOJI = /\p{Emoji_Presentation}+/gu;
const CLITIC = /^(.+?)(n't|'s|'re|'ve|'ll|'d|'m)$/;
const JOINED_SUFFIX = /^(.+)-(only|free|based|backed|related|specific)$/;

const CLITICS: Record<string, string> = {
  "n't": 'not',
  "'s": "'s",
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
  "'m": 'am',
};

/** Keyed without apostrophes, since people leave them out. */
const SHORT_FORMS = new Map(
  `dont=do not, doesnt=does not, didnt=did not, cant=can not, cannot=can not, wont=will not, shant=shall not,
  shouldnt=should not, mustnt=must not, couldnt=could not, wouldnt=would not, isnt=is not, arent=are not, aint=is not,
  wasnt=was not, werent=were not, havent=have not, hasnt=has not, lets=let us, thats=that is, whats=what is,
  theres=there is, heres=here is, hows=how is, wheres=where is, whos=who is, im=i am, ive=i have, weve=we have,
  youre=you are, youve=you have, theyre=they are, itll=it will, gonna=going to, wanna=want to, gotta=have to,
  pls=please, plz=please, thru=through, u=you, ur=your, w/=with, w/o=without, b/c=because, bc=because, cuz=because,
  cos=because, shd=should, svc=service, svcs=services, &=and, +=and, /=or, noone=nobody, no-one=nobody,
  teh=the, hte=the, adn=and, evr=ever, nvr=never, nto=not, ot=to, ues=use, shld=should, abt=about, tho=though, w=with`
    .split(/,\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);

export function tokensOf(sentence: string): Token[] {
  return (sentence.replaceAll('’', "'").replace(EMOJI, ';').match(TOKEN) ?? []).flatMap(spellOut);
}

function spellOut(text: string): Token[] {
  if (text.startsWith('`') || text.startsWith('"')) {
    const name = text.slice(1, -1);
    return [{ text: name, word: name.toLowerCase(), literal: true }];
  }
  const word = text.toLowerCase();
  const long = word === "it's" ? 'it is' : SHORT_FORMS.get(word.replace("'", ''));
  if (long) return long.split(' ').map((piece) => ({ text: piece, word: piece }));
  const [, stem, ending] = CLITIC.exec(word) ?? JOINED_SUFFIX.exec(word) ?? [];
  if (!stem || !ending) return [{ text, word }];
  const spelled = CLITICS[ending] ?? ending;
  return [
    { text: text.slice(0, stem.length), word: stem },
    { text: spelled, word: spelled },
  ];
}
