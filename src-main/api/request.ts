import { z } from 'zod';

/** Something that the window may ask of main. Main runs it only on input that fits the shape. */
export interface Request<Shape extends z.ZodType = z.ZodType, Answer = unknown> {
  readonly input: Shape;
  /** Only carries the type. */
  readonly answer?: Answer;
}

/** `request(z.object({ id: z.string() })).answers<Concept>()` */
export function request<Shape extends z.ZodType>(
  input: Shape,
): { answers<Answer = void>(): Request<Shape, Answer> } {
  return { answers: () => ({ input }) };
}

export type AnswerTo<R> = R extends Request<z.ZodType, infer Answer> ? Answer : never;

export type Handlers<Requests extends Record<string, Request>> = {
  readonly [Name in keyof Requests]: (
    input: z.output<Requests[Name]['input']>,
  ) => AnswerTo<Requests[Name]> | Promise<AnswerTo<Requests[Name]>>;
};

/** How an answer or a failure crosses to the window. */
export type Reply =
  | { readonly outcome: 'done'; readonly answer: unknown }
  | { readonly outcome: 'failed'; readonly message: string }
  | { readonly outcome: 'cancelled' };

/** The window never sees a path: it names a file by the token that it got when the user chose it. */
export const chosenFile = z.object({ token: z.uuid(), name: z.string().max(1000) });
export type ChosenFile = z.infer<typeof chosenFile>;

export const languageCode = z.string().regex(/^[a-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}$/);

const offset = z.int().min(0);

export const segmentShape = z
  .object({
    text: z.string().max(1_000_000),
    tags: z
      .array(z.object({ kind: z.enum(['open', 'close', 'empty']), id: offset, at: offset }))
      .max(100_000)
      .readonly(),
  })
  .refine(
    ({ text, tags }) => tags.every(({ at }, i) => at <= (tags[i + 1]?.at ?? text.length)),
    'tags must be in order and inside the text',
  );
