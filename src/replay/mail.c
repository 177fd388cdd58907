#include "replay/mail.h"

#include <string.h>

#include "base/strings.h"

MailLine mail_line(const char *text)
{
    MailLine line = {text + strspn(text, "> \t")};
    line.length = strcspn(line.start, "\n");
    while (line.length > 0 && strchr(" \t", line.start[line.length - 1]))
        line.length--;
    return line;
}

const char *mail_next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

bool mail_line_is(MailLine line, const char *text)
{
    return line.length == strlen(text) && str_starts_with(line.start, text);
}

const char *mail_find_line(const char *text, const char *start)
{
    while (*text && !str_starts_with(mail_line(text).start, start))
        text = mail_next_line(text);
    return *text ? text : NULL;
}
