/* A Document is a long text that scrolls, such as one student's answers. It is written once, as a
 * list of paragraphs, and then drawn in each frame. */
#ifndef SCREENS_CLASS_DOCUMENT_H
#define SCREENS_CLASS_DOCUMENT_H

#include "base/buffer.h"
#include "ui/ui.h"

/* What a paragraph is for. This chooses its colour and its size. */
typedef enum {
    TONE_PLAIN,
    TONE_QUIET,
    TONE_GOOD,
    TONE_WARNING,
    TONE_ACCENT,
    TONE_HEADING
} Tone;

/* How many students gave each kind of answer to a question. */
typedef struct {
    int wrong, skipped, right;
} Tally;

typedef struct {
    size_t start; /* Where its text is in the document's `texts`. */
    Tone tone;
    bool follows_gap;
    Tally tally; /* Unless it is all zeros, it is drawn as a bar beside or under the text. */
} Paragraph;

/* Initialise it to zero. */
typedef struct {
    Buffer texts;
    int count, room;
    Paragraph *paragraphs;
    bool wants_gap;
} Document;

/* Adds a paragraph, unless its text is empty. Control characters are shown as question marks, and a
 * text is cut after some thousands of bytes. */
void document_add(Document *document, Tone tone, const char *format, ...) PRINTF_LIKE(3);

/* Puts a small space before the next paragraph. */
void document_gap(Document *document);

/* Gives the last paragraph a bar. */
void document_add_bar(Document *document, Tally tally);

/* Draws the document as the part of the screen that scrolls. */
void document_draw(const Document *document, const Ui *ui, Box box);

/* Frees the document, and leaves an empty one. */
void document_free(Document *document);

#endif
